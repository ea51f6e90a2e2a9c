/* Where the database lives, and one server's claim on it. A second server would never hear of the
 * first one's moves, so its streams would fall silent. */
#pragma once

#include <limits.h>

#include "core/error.h"

#define THE_DATA_FILE "the data file"

typedef struct {
    const char *noun;    /* what an error calls it */
    char path[PATH_MAX]; /* as far as it is known */
    bool is_usual;       /* it is in the user's state folder */
    int descriptor;      /* holds the claim; or -1 */
    bool is_in_use;      /* so the claim failed */
} DataFile;

/* `chosen` is NULL for the usual place. An error is a clause for players to read, and names no
 * file. */
bool data_file_find(DataFile *file, const char *chosen, Error *error);

/* Makes the file if it is missing, and in the usual place its folders too. */
bool data_file_claim(DataFile *file, Error *error);

/* Only after SQLite has closed it, since closing any descriptor drops SQLite's own locks. */
void data_file_release(DataFile *file);
