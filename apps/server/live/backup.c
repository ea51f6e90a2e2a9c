#include "live/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "live/old_file.h"

/* One name will do, under the claim. So the next run finds what a killed one has left. */
#define UNFINISHED ".crisscross-unfinished"

static bool check_call(int result, Error *error) {
    return result >= 0 || fail(error, "%s", strerror(errno));
}

/* The server must be able to open what root restores. Its user owns the old file, unless that too
 * came from root; and then it owns the folder. */
static bool keep_owner(int copy, int old_file, int folder, Error *error) {
    struct stat owned;
    return geteuid() != 0 || (check_call(fstat(old_file, &owned), error) &&
                              (owned.st_uid != 0 || check_call(fstat(folder, &owned), error)) &&
                              check_call(fchown(copy, owned.st_uid, owned.st_gid), error));
}

static bool replace(const DataFile *from, const DataFile *to, Transfer *transfer, Error *error) {
    Copying *copying = &transfer->copying;
    Path temporary = path_with(to->path, UNFINISHED);
    remove_with_side_files(temporary.chars);
    int folder = open(dirname(path_with(to->path, "").chars), O_RDONLY | O_DIRECTORY);
    int copy =
        folder >= 0 ? open(temporary.chars, O_RDWR | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR) : -1;
    bool replaced =
        check_call(copy, error) && make_checked_copy(from, temporary.chars, copying, error) &&
        check_call(fsync(copy), error) && (!*copying->stop || fail(error, "it was interrupted")) &&
        (!copying->is_for_server || (keep_owner(copy, to->descriptor, folder, error) &&
                                     keep_old_file(to, &transfer->kept, error))) &&
        check_call(rename(temporary.chars, to->path), error) && check_call(fsync(folder), error);
    if (!replaced)
        remove_with_side_files(temporary.chars);
    if (copy >= 0)
        close(copy);
    if (folder >= 0)
        close(folder);
    return replaced;
}

static bool is_named(const struct stat *file, const char *path) {
    struct stat named;
    return lstat(path, &named) == 0 && named.st_dev == file->st_dev && named.st_ino == file->st_ino;
}

static bool check_source(const DataFile *from, const DataFile *to, Error *error) {
    struct stat source;
    if (access(from->path, R_OK) != 0 || stat(from->path, &source) != 0)
        return fail(error, "%s cannot be read (%s)", from->noun, strerror(errno));
    if (!S_ISREG(source.st_mode))
        return fail(error, "%s is not an ordinary file", from->noun);
    if (is_named(&source, path_with(to->path, UNFINISHED).chars))
        return fail(error, "%s is an unfinished copy", from->noun);
    return !is_named(&source, to->path) || fail(error, "they are the same file");
}

bool transfer_games(const DataFile *from, DataFile *to, Transfer *transfer, Error *error) {
    if (!check_source(from, to, error))
        return false;
    struct stat old;
    bool existed = lstat(to->path, &old) == 0;
    if (existed && !S_ISREG(old.st_mode))
        return fail(error, "only an ordinary file can be replaced, and not a link to one");
    bool claimed = data_file_claim(to, error);
    bool done = claimed &&
                (transfer->copying.is_for_server ? may_restore_over(to, from, error)
                                                 : may_back_up_over(to, error)) &&
                replace(from, to, transfer, error);
    if (claimed && !done && !existed)
        unlink(to->path);
    data_file_release(to);
    return done;
}
