#include "live/checked_copy.h"

#include <sys/stat.h>

#include "core/unicode.h"
#include "live/rows.h"
#include "live/schema.h"

enum { STEPS_BETWEEN_LOOKS = 1000 };

static int must_stop(void *copying) {
    return *((Copying *)copying)->stop;
}

static bool open_stoppable(Sql *sql, const char *path, const char *noun, Copying *copying) {
    if (!sql_open(sql, path, noun))
        return false;
    sqlite3_progress_handler(sql->sqlite, STEPS_BETWEEN_LOOKS, must_stop, copying);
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

/* SQLite misses whole pages, but fills up a last one that is cut short with zeros. */
static bool check_length(Sql *sql, const char *path) {
    struct stat file;
    sqlite3_int64 page_size;
    return sql_ask(sql, 1, &page_size, "PRAGMA page_size") &&
           ((stat(path, &file) == 0 && file.st_size % page_size == 0) ||
            sql_check(sql, SQLITE_CORRUPT));
}

static bool check_structure(Sql *sql) {
    sqlite3_int64 is_valid;
    return sql_ask(sql, 1, &is_valid,
                   "SELECT integrity_check = 'ok' FROM pragma_integrity_check") &&
           (is_valid || sql_check(sql, SQLITE_CORRUPT));
}

static bool check_game(Sql *sql, sqlite3_stmt *row) {
    Hosted game = {0};
    Record record;
    HttpError unheard;
    bool is_read = row_read(row, &game) && hosted_read_record(&game, &record, &unheard);
    bool is_valid = is_read && record.history.count == game.ply;
    if (is_read)
        record_free(&record);
    if (!is_valid)
        sql->failure =
            short_printf("%s is damaged, in game %s", sql->noun, quoted(game.id.chars).chars);
    hosted_free(&game);
    return is_valid;
}

static bool check_games(Sql *sql, int *games) {
    sqlite3_stmt *rows = NULL;
    if (sql_prepare_written(sql, rows_write_listing, &rows)) {
        int result;
        while ((result = sqlite3_step(rows)) == SQLITE_ROW && check_game(sql, rows))
            ++*games;
        sql_check(sql, result);
    }
    sqlite3_finalize(rows);
    return !sql->failure.chars[0];
}

bool make_checked_copy(const DataFile *from, const char *to, Copying *copying, Error *error) {
    Sql sql;
    /* This reads one snapshot, where SQLite's backup API would start again at each write. */
    if (open_stoppable(&sql, from->path, from->noun, copying) && check_schema(&sql) &&
        check_length(&sql, from->path))
        sql_run(&sql, "VACUUM INTO %Q", to);
    if (!close_sql(&sql, error))
        return false;
    if (open_stoppable(&sql, to, from->noun, copying) && check_structure(&sql) &&
        check_games(&sql, &copying->games) && copying->is_for_server)
        sql_run(&sql, "PRAGMA journal_mode = WAL");
    return close_sql(&sql, error);
}
