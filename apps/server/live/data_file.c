/* Finds, creates and locks the database's file. */
#include "live/data_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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

/* Whether the name is that of a side file of a file that exists. */
static bool is_side_file(const char *path) {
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

static bool fail_to_open(const DataFile *file, Error *error, int cause) {
    return fail(error, "%s cannot be opened (%s)", file->noun, strerror(cause));
}

static bool set_path(DataFile *file, const char *start, const char *rest, Error *error) {
    return snprintf(file->path, sizeof file->path, "%s%s", start, rest) < (int)sizeof file->path ||
           fail_to_open(file, error, ENAMETOOLONG);
}

/* By the XDG Base Directory Specification, a relative path there is ignored. */
static bool set_usual_path(DataFile *file, Error *error) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && *state == '/')
        return set_path(file, state, "/crisscross/live.db", error);
    if (home && *home)
        return set_path(file, home, "/.local/state/crisscross/live.db", error);
    return fail(error, "the server has no HOME to keep games in, and was given no --data");
}

static bool make_folders(DataFile *file, Error *error) {
    char *path = file->path;
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool exists = access(path, F_OK) == 0 || mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
        if (!exists)
            return fail_to_open(file, error, errno);
    }
    return true;
}

bool data_file_find(DataFile *file, const char *chosen, Error *error) {
    *file = (DataFile){.noun = THE_DATA_FILE, .is_usual = !chosen, .descriptor = -1};
    /* To SQLite, ":memory:" and "file:name" are not the names of files. */
    return chosen ? set_path(file, *chosen == '/' ? "" : "./", chosen, error)
                  : set_usual_path(file, error);
}

bool data_file_lock(DataFile *file, Error *error) {
    if (is_side_file(file->path))
        return fail(error, "%s has a name that SQLite keeps for a database's log", file->noun);
    if (file->is_usual && !make_folders(file, error))
        return false;
    file->descriptor = open(file->path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    struct stat status;
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0)
        return fail_to_open(file, error, errno);
    if (!S_ISREG(status.st_mode))
        return fail(error, "%s is not an ordinary file", file->noun);
    /* SQLite's locks lie a gigabyte further on, so a backup can still be made. */
    struct flock first_byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
    if (fcntl(file->descriptor, F_OFD_SETLK, &first_byte) == 0)
        return true;
    file->is_in_use = errno == EAGAIN || errno == EACCES;
    return file->is_in_use ? fail(error, "a running Crisscross server is using the database")
                           : fail_to_open(file, error, errno);
}

void data_file_unlock(DataFile *file) {
    if (file->descriptor >= 0)
        close(file->descriptor);
    file->descriptor = -1;
}
