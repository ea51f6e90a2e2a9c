/* The files that SQLite keeps beside a database, such as its log. It knows them by name alone, so
 * they must go wherever the database goes, and nothing else may take their names. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* It has room for more than the system takes, so one that is too long fails, and is not cut. */
typedef struct {
    char chars[2 * PATH_MAX];
} Path;

Path path_with(const char *path, const char *ending);

bool has_side_files(const char *path);

/* Whether the name is that of a side file of a file that exists. */
bool is_side_file(const char *path);

/* False with errno set. */
bool move_side_files(const char *from, const char *to);

void remove_with_side_files(const char *path);
