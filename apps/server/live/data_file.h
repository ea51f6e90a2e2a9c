/* The database's file: where it is, its side files, and the server's lock on it. */
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "core/error.h"

/* Longer than the system allows, so an overlong path fails instead of being truncated. */
typedef struct {
    char chars[2 * PATH_MAX];
} Path;

Path path_with(const char *path, const char *ending);

/* SQLite finds a database's side files, such as its log, by name alone. So they must move with it,
 * and nothing else may take their names. */
bool has_side_files(const char *path);

/* False with errno set. */
bool move_side_files(const char *from, const char *to);

void remove_with_side_files(const char *path);

#define THE_DATA_FILE "the data file"

typedef struct {
    const char *noun;    /* what an error calls it */
    char path[PATH_MAX]; /* as far as it is known */
    bool is_usual;       /* it is in the user's state folder */
    int descriptor;      /* holds the lock; or -1 */
    bool is_in_use;      /* by another server, so locking failed */
} DataFile;

/* `chosen` is NULL for the usual place. An error is a clause for players to read, and names no
 * file. */
bool data_file_find(DataFile *file, const char *chosen, Error *error);

/* Creates the file if it is missing, and in the default place its folders too. The lock keeps out a
 * second server, whose streams would never see the first one's moves. */
bool data_file_lock(DataFile *file, Error *error);

/* Only after SQLite has closed it, since closing any descriptor drops SQLite's own locks. */
void data_file_unlock(DataFile *file);
