/* Records on disk. */
#pragma once

#include "record/collection.h"

/* A path for a message: quoted, and shortened from the left. */
ShortString shown_path(const char *path);

/* Reads a file, or stdin for "-". If there is no such file and `path` is a link to a game, it gives
 * the link. */
bool read_file(const char *path, Text *bytes, Error *error);

/* Whether writing `target` would replace what read_file reads as `source`, by any name. */
bool is_same_file(const char *source, const char *target);

typedef struct {
    const char *path;
    Text bytes;
    Collection games;
} RecordFile;

/* It needs closing, even after a failure. */
bool record_file_open(RecordFile *file, const char *path, Error *error);
void record_file_close(RecordFile *file);

/* Prints any warnings. An error names the file and the line, and leaves nothing to free. */
bool record_file_next(RecordFile *file, Record *record, Error *error);

/* The same for a file that must hold just one. */
bool read_record_file(const char *path, Record *record, Error *error);

/* Replaces the file in one step, or leaves it as it was. A symbolic link is written through. */
bool write_file_atomically(const char *path, const Text *bytes, Error *error);
