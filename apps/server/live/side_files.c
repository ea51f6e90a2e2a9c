#include "live/side_files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"

static const char *const endings[] = {"-wal", "-shm", "-journal"};

Path path_with(const char *path, const char *ending) {
    Path whole;
    snprintf(whole.chars, sizeof whole.chars, "%.*s%s", PATH_MAX, path, ending);
    return whole;
}

bool has_side_files(const char *path) {
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (access(path_with(path, endings[i]).chars, F_OK) == 0)
            return true;
    return false;
}

bool is_side_file(const char *path) {
    Path stem = path_with(path, "");
    char *ending = strrchr(stem.chars, '-');
    for (int i = 0; ending && i < COUNT_OF(endings); i++)
        if (same(ending, endings[i])) {
            *ending = '\0';
            return access(stem.chars, F_OK) == 0;
        }
    return false;
}

bool move_side_files(const char *from, const char *to) {
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (rename(path_with(from, endings[i]).chars, path_with(to, endings[i]).chars) != 0 &&
            errno != ENOENT)
            return false;
    return true;
}

void remove_with_side_files(const char *path) {
    for (int i = 0; i < COUNT_OF(endings); i++)
        unlink(path_with(path, endings[i]).chars);
    unlink(path);
}
