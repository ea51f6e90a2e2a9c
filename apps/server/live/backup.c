/* Copies a database, checks the copy, and replaces the destination with it. */
#include "live/backup.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/unicode.h"
#include "live/game.h"
#include "live/schema.h"

enum { STEPS_BETWEEN_CHECKS = 1000 };

static int must_stop(void *transfer) {
    return *((Transfer *)transfer)->stop;
}

static bool open_stoppable(Sql *sql, const char *path, const char *noun, Transfer *transfer) {
    if (!sql_open(sql, path, noun))
        return false;
    sqlite3_progress_handler(sql->sqlite, STEPS_BETWEEN_CHECKS, must_stop, transfer);
    return true;
}

static bool close_sql(Sql *sql, Error *error) {
    sqlite3_close(sql->sqlite);
    return !sql->failure.chars[0] || fail(error, "%s", sql->failure.chars);
}

static bool check_schema(Sql *sql) {
    int version;
    if (schema_check(sql, &version) && version <= 0)
        sql->failure = short_printf("%s is empty", sql->noun);
    return !sql->failure.chars[0];
}

/* SQLite notices missing pages, but silently pads a truncated last page with zeros. */
static bool check_length(Sql *sql, const char *path) {
    struct stat file;
    sqlite3_int64 page_size;
    return sql_query(sql, 1, &page_size, "PRAGMA page_size") &&
           ((stat(path, &file) == 0 && file.st_size % page_size == 0) ||
            sql_check(sql, SQLITE_CORRUPT));
}

static bool check_structure(Sql *sql) {
    sqlite3_int64 is_valid;
    return sql_query(sql, 1, &is_valid,
                     "SELECT integrity_check = 'ok' FROM pragma_integrity_check") &&
           (is_valid || sql_check(sql, SQLITE_CORRUPT));
}

static bool check_game(Sql *sql, sqlite3_stmt *row) {
    ServerGame game = {0};
    Record record;
    HttpError ignored;
    bool is_valid = row_read(&tables[GAMES_TABLE], row, &game) &&
                    game_replay_record(&game, &record, &ignored) &&
                    record.history.count == game.ply;
    if (!is_valid)
        sql->failure =
            short_printf("%s is damaged, in game %s", sql->noun, quoted(game.id.chars).chars);
    game_free(&game);
    return is_valid;
}

static bool check_games(Sql *sql, int *games) {
    sqlite3_stmt *rows = NULL;
    int version;
    if (schema_check(sql, &version) &&
        sql_prepare(sql, select_statement(&tables[GAMES_TABLE], version, ""), &rows)) {
        int result;
        while ((result = sqlite3_step(rows)) == SQLITE_ROW && check_game(sql, rows))
            ++*games;
        sql_check(sql, result);
    }
    sqlite3_finalize(rows);
    return !sql->failure.chars[0];
}

/* Fills the empty file at `to`, and checks that every game in it can be played. */
static bool make_checked_copy(const DataFile *from, const char *to, Transfer *transfer,
                              Error *error) {
    Sql sql;
    /* This reads one snapshot, where SQLite's backup API would start again at each write. */
    if (open_stoppable(&sql, from->path, from->noun, transfer) && check_schema(&sql) &&
        check_length(&sql, from->path))
        sql_run(&sql, "VACUUM INTO %Q", to);
    if (!close_sql(&sql, error))
        return false;
    if (open_stoppable(&sql, to, from->noun, transfer) && check_structure(&sql) &&
        check_games(&sql, &transfer->games) && transfer->is_restore)
        sql_run(&sql, "PRAGMA journal_mode = WAL");
    return close_sql(&sql, error);
}

static bool is_empty(const DataFile *file) {
    return lseek(file->descriptor, 0, SEEK_END) == 0;
}

typedef enum { OTHER_FILE, BACKUP_FILE, WORKING_FILE } FileKind;

/* A working database is always in WAL mode, and a backup never is. The header tells which, even if
 * the rest is damaged. */
static FileKind kind_of(const char *path) {
    enum { WRITE_VERSION_AT = 18, WAL_MODE = 2, APPLICATION_ID_AT = 68, HEADER_SIZE = 100 };
    unsigned char header[HEADER_SIZE];
    uint32_t id = htonl(APPLICATION_ID);
    FILE *file = fopen(path, "rb");
    bool is_ours = file && fread(header, sizeof header, 1, file) == 1 &&
                   memcmp(header + APPLICATION_ID_AT, &id, sizeof id) == 0;
    if (file)
        fclose(file);
    if (has_side_files(path) || (is_ours && header[WRITE_VERSION_AT] == WAL_MODE))
        return WORKING_FILE;
    return is_ours ? BACKUP_FILE : OTHER_FILE;
}

/* Only an earlier backup, or an empty file. */
static bool may_back_up_over(const DataFile *old, Error *error) {
    FileKind kind = kind_of(old->path);
    if (kind == WORKING_FILE)
        return fail(error, "that would replace a working database, and not an earlier backup");
    return kind == BACKUP_FILE || is_empty(old) ||
           fail(error, "that would replace a file that is not an earlier backup");
}

/* A damaged database can look like any file, so this refuses only another program's database, and
 * arguments that have been swapped. */
static bool may_restore_over(const DataFile *old, const DataFile *source, Error *error) {
    if (kind_of(old->path) == BACKUP_FILE && kind_of(source->path) == WORKING_FILE)
        return fail(error, "that would replace a backup with a working database");
    /* SQLite would delete an empty file's log. */
    if (is_empty(old))
        return true;
    Sql sql;
    int version = 0;
    bool refused = sql_open(&sql, old->path, old->noun) && !schema_check(&sql, &version) &&
                   (version == FOREIGN_SCHEMA || sqlite3_errcode(sql.sqlite) == SQLITE_BUSY);
    sqlite3_close(sql.sqlite);
    return !refused || fail(error, "%s", sql.failure.chars);
}

/* Gives the old file a numbered name, as `cp --backup` does. A hard link keeps the first name
 * locked. */
static bool keep_old_file(const DataFile *old, Path *kept, Error *error) {
    if (is_empty(old) && !has_side_files(old->path))
        return true;
    int number = 0;
    do
        *kept = path_with(old->path, short_printf(".~%d~", ++number).chars);
    while (access(kept->chars, F_OK) == 0 || has_side_files(kept->chars));
    return (link(old->path, kept->chars) == 0 && move_side_files(old->path, kept->chars)) ||
           fail(error, "%s cannot be kept under another name (%s)", old->noun, strerror(errno));
}

/* The lock allows one copy at a time, so a fixed name is safe, and the next run removes what a
 * killed one left. */
#define UNFINISHED ".crisscross-unfinished"

static bool check_call(int result, Error *error) {
    return result >= 0 || fail(error, "%s", strerror(errno));
}

/* The server must be able to open what root restores. The copy takes the old file's owner, or the
 * folder's if root owns the old file. */
static bool keep_owner(int copy, int old_file, int folder, Error *error) {
    struct stat owned;
    return geteuid() != 0 || (check_call(fstat(old_file, &owned), error) &&
                              (owned.st_uid != 0 || check_call(fstat(folder, &owned), error)) &&
                              check_call(fchown(copy, owned.st_uid, owned.st_gid), error));
}

static bool replace(const DataFile *from, const DataFile *to, Transfer *transfer, Error *error) {

    Path temporary = path_with(to->path, UNFINISHED);
    remove_with_side_files(temporary.chars);
    int folder = open(dirname(path_with(to->path, "").chars), O_RDONLY | O_DIRECTORY);
    int copy =
        folder >= 0 ? open(temporary.chars, O_RDWR | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR) : -1;
    bool replaced =
        check_call(copy, error) && make_checked_copy(from, temporary.chars, transfer, error) &&
        check_call(fsync(copy), error) && (!*transfer->stop || fail(error, "it was interrupted")) &&
        (!transfer->is_restore || (keep_owner(copy, to->descriptor, folder, error) &&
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
    bool locked = data_file_lock(to, error);
    bool done =
        locked &&
        (transfer->is_restore ? may_restore_over(to, from, error) : may_back_up_over(to, error)) &&
        replace(from, to, transfer, error);
    if (locked && !done && !existed)
        unlink(to->path);
    data_file_unlock(to);
    return done;
}
