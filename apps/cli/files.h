/* Records on disk. */
#pragma once

#include "play/record/record.h"

/* Reads a file, or stdin for "-". It stops just past the limit on records. */
bool read_file(const char *path, Text *bytes, Error *error);

/* An error names the file and the line. On failure there is nothing to free. */
bool read_record_file(const char *path, Record *record, Error *error);

/* Replaces the file in one step, or leaves it as it was. */
bool write_file_atomically(const char *path, const Text *bytes, Error *error);
