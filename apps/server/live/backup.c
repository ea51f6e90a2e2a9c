#include "live/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "live/schema.h"

typedef struct {
    char chars[PATH_MAX + sizeof ".XXXXXX"];
} Path;

static Path path_with(const char *path, const char *ending) {
    Path whole;
    snprintf(whole.chars, sizeof whole.chars, "%s%s", path, ending);
    return whole;
}

static bool check_call(int result, Error *error) {
    return result >= 0 || fail(error, "%s", strerror(errno));
}

static bool close_sql(Sql *sql, Error *error) {
    sqlite3_close(sql->sqlite);
    return !sql->failure.chars[0] || fail(error, "%s", sql->failure.chars);
}

/* It reads one snapshot, where SQLite's backup API would start again at each write. */
static bool copy_games(const char *from, const char *to, Error *error) {
    Sql sql;
    if (sql_open(&sql, from))
        sql_run(&sql, "VACUUM INTO %Q", to);
    return close_sql(&sql, error);
}

static bool check_copy(const char *path, int *games, Error *error) {
    Sql sql;
    int version = 0;
    sqlite3_int64 found[2] = {0};
    if (sql_open(&sql, path) && schema_check(&sql, &version) && version > 0)
        sql_ask(&sql, COUNT_OF(found), found,
                "SELECT integrity_check = 'ok', (SELECT count(*) FROM games) "
                "FROM pragma_integrity_check");
    *games = (int)found[1];
    return close_sql(&sql, error) && (version > 0 || fail(error, "the database is empty")) &&
           (found[0] || fail(error, "the database is damaged"));
}

/* The server must be able to open what root restores. Its user owns the old file, unless that too
 * came from root; and then it owns the folder. */
static bool keep_owner(int copy, int old_file, int folder, Error *error) {
    struct stat owned;
    return geteuid() != 0 || (check_call(fstat(old_file, &owned), error) &&
                              (owned.st_uid != 0 || check_call(fstat(folder, &owned), error)) &&
                              check_call(fchown(copy, owned.st_uid, owned.st_gid), error));
}

/* SQLite would apply the old file's log to the new one. */
static bool remove_log(const char *path, const char *ending, Error *error) {
    return unlink(path_with(path, ending).chars) == 0 || errno == ENOENT || check_call(-1, error);
}

static bool replace(const char *from, const DataFile *to, bool is_restore, int *games,
                    Error *error) {
    Path temporary = path_with(to->path, ".XXXXXX");
    int folder = open(dirname(path_with(to->path, "").chars), O_RDONLY | O_DIRECTORY);
    int copy = folder >= 0 ? mkstemp(temporary.chars) : -1;
    bool replaced = check_call(copy, error) && copy_games(from, temporary.chars, error) &&
                    check_copy(temporary.chars, games, error) &&
                    (!is_restore || keep_owner(copy, to->descriptor, folder, error)) &&
                    check_call(fsync(copy), error) && remove_log(to->path, "-wal", error) &&
                    remove_log(to->path, "-shm", error) &&
                    check_call(rename(temporary.chars, to->path), error) &&
                    check_call(fsync(folder), error);
    if (copy >= 0 && !replaced)
        unlink(temporary.chars);
    if (copy >= 0)
        close(copy);
    if (folder >= 0)
        close(folder);
    return replaced;
}

static bool transfer(const char *from, DataFile *to, bool is_restore, int *games, Error *error) {
    struct stat original;
    struct stat old;
    if (!check_call(access(from, R_OK), error) || !check_call(stat(from, &original), error))
        return false;
    bool existed = lstat(to->path, &old) == 0;
    if (existed && !S_ISREG(old.st_mode))
        return fail(error, "only an ordinary file can be replaced, and not a link to one");
    if (existed && old.st_dev == original.st_dev && old.st_ino == original.st_ino)
        return fail(error, "they are the same file");
    bool claimed = data_file_claim(to, error);
    bool done = claimed && replace(from, to, is_restore, games, error);
    if (claimed && !done && !existed)
        unlink(to->path);
    data_file_release(to);
    return done;
}

bool database_back_up(const DataFile *database, DataFile *backup, int *games, Error *error) {
    return transfer(database->path, backup, false, games, error);
}

bool database_restore(const DataFile *backup, DataFile *database, int *games, Error *error) {
    return transfer(backup->path, database, true, games, error);
}
