/* Where the database lives, and one server's claim on it. A second server would never hear of the
 * first one's moves, so its streams would fall silent. */
#pragma once

#include <limits.h>

#include "core/error.h"

typedef struct {
    char path[PATH_MAX]; /* as far as it is known */
    int descriptor;      /* holds the claim; or -1 */
} DataFile;

/* Makes the file if it is missing. With no `chosen` path it is in the user's state folder, which is
 * made too. An error is a clause for players to read, and names no file. */
bool data_file_claim(DataFile *file, const char *chosen, Error *error);

/* Only after SQLite has closed it, since closing any descriptor drops SQLite's own locks. */
void data_file_release(DataFile *file);
