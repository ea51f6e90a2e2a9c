/* Records on disk. */
#pragma once

#include "record/intake.h"

/* In quotation marks. The end of a long path says most about it. */
Name shown_path(const char *path);

/* Reads a file, or stdin for "-". A link that is no file's name stands for itself. It stops just
 * past the limit for what it holds. */
bool read_file(const char *path, Text *bytes, Error *error);

/* Prints any warnings. An error names the file and the line. On failure there is nothing to free.
 */
bool read_record_file(const char *path, Record *record, Error *error);

/* Replaces the file in one step, or leaves it as it was. A symbolic link is written through. */
bool write_file_atomically(const char *path, const Text *bytes, Error *error);
