/* Loads and saves rows, in transactions. */
#include "live/database.h"

#include <err.h>
#include <stdlib.h>

#include "live/data_file.h"
#include "live/expiry.h"

/* Short, because waiting for another program's lock blocks every game. */
enum { LOCK_TIMEOUT_MS = 10 };

struct Database {
    /* `sql.failure` is the first since database_begin. After one, nothing more is written: SQLite
     * may have rolled back, and a later write would then be committed alone. */
    Sql sql;
    sqlite3_stmt *selections[TABLE_COUNT]; /* by the first column */
    sqlite3_stmt *upserts[TABLE_COUNT];
    Run run;
    sqlite3_int64 count; /* of games and rooms */
    sqlite3_int64 committed_count;
};

static bool has_failed(const Database *database) {
    return database->sql.failure.chars[0];
}

static bool checkpoint_on_close(Sql *sql, bool wanted) {
    return sql_check(sql, sqlite3_db_config(sql->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !wanted,
                                            (int *)NULL));
}

static void database_free(Database *database) {
    for (int i = 0; i < TABLE_COUNT; i++) {
        sqlite3_finalize(database->selections[i]);
        sqlite3_finalize(database->upserts[i]);
    }
    sqlite3_close(database->sql.sqlite);
    free(database);
}

static bool prepare_statements(Database *database) {
    for (const Table *table = tables; table < tables + TABLE_COUNT; table++) {
        ShortString where = short_printf("WHERE %s = ?%s", table->columns[0].name,
                                         table->key_count > 1 ? " ORDER BY 2" : "");
        if (!sql_prepare(&database->sql, select_statement(table, SCHEMA_VERSION, where.chars),
                         &database->selections[table - tables]) ||
            !sql_prepare(&database->sql, upsert_statement(table),
                         &database->upserts[table - tables]))
            return false;
    }
    return true;
}

#define MOVERS_LEVEL "iif(to_move, level_1, level_0)"

/* Each turn begins again, so that nobody is charged for the time when the server was down. */
static bool restart_clocks(Sql *sql) {
    return sql_run(sql,
                   "UPDATE games SET due = %lld + iif(" MOVERS_LEVEL " = '', "
                   "iif(to_move, left_1, left_0), 0) WHERE due > 0",
                   (sqlite3_int64)awake_ms());
}

Database *database_open(const char *path, Error *error) {
    Database *database = calloc(1, sizeof *database);
    if (!database) {
        error_set(error, "the server is out of memory");
        return NULL;
    }
    Sql *sql = &database->sql;
    int version;
    if (sql_open(sql, path, THE_DATA_FILE) && checkpoint_on_close(sql, false) &&
        schema_check(sql, &version) && checkpoint_on_close(sql, true) &&
        sql_run(sql, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                     "PRAGMA secure_delete = ON") &&
        schema_upgrade(sql, version) && prepare_statements(database) &&
        sql_query(sql, 1, &database->count,
                  "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM rooms)") &&
        restart_clocks(sql) && expiry_start_run(sql, &database->run) &&
        sql_check(sql, sqlite3_busy_timeout(sql->sqlite, LOCK_TIMEOUT_MS)))
        return database;
    error_set(error, "%s", sql->failure.chars);
    database_free(database);
    return NULL;
}

void database_close(Database *database) {
    if (!database)
        return;
    expiry_save_clock(&database->sql, &database->run);
    database_free(database);
}

bool database_select(Database *database, TableId table, const Digest *id, RowArray rows, int *count,
                     HttpError *error) {
    sqlite3_stmt *selection = database->selections[table];
    const char *noun = table == GAMES_TABLE ? "game" : "room";
    int result = sqlite3_bind_text(selection, 1, id->chars, -1, SQLITE_STATIC);
    bool is_whole = true;
    *count = 0;
    if (result == SQLITE_OK)
        while (is_whole && (result = sqlite3_step(selection)) == SQLITE_ROW)
            is_whole =
                *count < rows.most && row_read(&tables[table], selection,
                                               (char *)rows.first + rows.size * (size_t)(*count)++);
    bool selected = sql_check(&database->sql, result) ||
                    http_fail(error, STATUS_UNAVAILABLE, "The %s cannot be read: %s.", noun,
                              sql_cause(&database->sql, result).chars);
    sqlite3_reset(selection);
    return selected && (is_whole || http_fail(error, STATUS_UNAVAILABLE,
                                              "The server's copy of this %s is damaged.", noun));
}

bool database_load(Database *database, const Digest *id, ServerGame *game, HttpError *error) {
    int count;
    *game = (ServerGame){0};
    if (!database_select(database, GAMES_TABLE, id, (RowArray){game, sizeof *game, 1}, &count,
                         error))
        return false;
    if (count == 0)
        return http_fail(
            error, STATUS_NOT_FOUND,
            "There is no such game. It may have been withdrawn. A game is also removed "
            "after %d days without play, or after %d if nobody accepts it.",
            IDLE_DAYS, UNACCEPTED_DAYS);
    game->idle_seconds = run_clock(&database->run) - game->stamp.changed;
    return !game->record.failed || http_out_of_memory(error);
}

void database_list_due(Database *database, bool for_computer, Text *ids) {
    sql_collect(&database->sql, ids,
                "SELECT id FROM games WHERE due > 0 AND due <= %lld AND (" MOVERS_LEVEL
                " != '') = %d ORDER BY due",
                (sqlite3_int64)awake_ms(), for_computer);
}

Digest database_find_hosted(Database *database, const Digest *key_hash) {
    Text ids = {0};
    sql_collect(&database->sql, &ids, "SELECT id FROM rooms WHERE host_hash = %Q", key_hash->chars);
    Digest id = digest_read(ids.chars, ids.length);
    text_free(&ids);
    return id;
}

static bool http_fail_storing(const Database *database, HttpError *error) {
    return http_fail(error, STATUS_UNAVAILABLE, "That could not be stored: %s.",
                     database->sql.failure.chars);
}

bool database_begin(Database *database) {
    database->sql.failure = (ShortString){""};
    database->committed_count = database->count;
    return sql_run(&database->sql, "BEGIN IMMEDIATE") ||
           sqlite3_errcode(database->sql.sqlite) != SQLITE_BUSY;
}

bool database_commit(Database *database, HttpError *error) {
    if (!has_failed(database) && sql_run(&database->sql, "COMMIT"))
        return true;
    sql_run(&database->sql, "ROLLBACK");
    database->count = database->committed_count;
    return http_fail_storing(database, error);
}

Stamp database_stamp(const Database *database) {
    return (Stamp){run_clock(&database->run), database->run.number};
}

bool database_put(Database *database, TableId table, const void *row, HttpError *error) {
    sqlite3_stmt *upsert = database->upserts[table];
    bool saved = !has_failed(database) &&
                 sql_check(&database->sql, row_bind(&tables[table], upsert, row)) &&
                 sql_check(&database->sql, sqlite3_step(upsert));
    sqlite3_reset(upsert);
    return saved || http_fail_storing(database, error);
}

bool database_save(Database *database, ServerGame *game, HttpError *error) {
    game->stamp = database_stamp(database);
    game->idle_seconds = 0;
    return database_put(database, GAMES_TABLE, game, error);
}

int database_count(const Database *database) {
    return (int)database->count;
}

void database_count_one_more(Database *database) {
    database->count++;
}

bool database_add(Database *database, ServerGame *game, HttpError *error) {
    database_count_one_more(database);
    return database_save(database, game, error);
}

static bool note_removal(Database *database, int count) {
    database->count -= count;
    return !has_failed(database) && sql_run(&database->sql, "UPDATE expiry SET unscrubbed = 1");
}

bool database_remove(Database *database, TableId table, const Digest *id, HttpError *error) {
    return (note_removal(database, 1) && sql_run(&database->sql, "DELETE FROM %s WHERE id = %Q",
                                                 tables[table].name, id->chars)) ||
           http_fail_storing(database, error);
}

void database_remove_idle(Database *database, Text *removed) {
    int count = 0;
    int rooms = 0;
    database_begin(database);
    if (!has_failed(database) && expiry_save_clock(&database->sql, &database->run))
        count = expiry_remove_idle(&database->sql, &database->run, removed);
    if (!has_failed(database))
        rooms = expiry_remove_idle_rooms(&database->sql, &database->run, removed);
    if (count + rooms > 0)
        note_removal(database, count + rooms);
    HttpError ignored;
    if (!database_commit(database, &ignored)) {
        text_clear(removed);
        warnx("Idle games cannot be removed now: %s.", database->sql.failure.chars);
        return;
    }
    if (count > 0)
        warnx("Removed %d idle game%s.", count, plural(count));
    if (rooms > 0)
        warnx("Removed %d idle room%s.", rooms, plural(rooms));
}

static bool empty_log(Sql *sql) {
    return sqlite3_wal_checkpoint_v2(sql->sqlite, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) ==
           SQLITE_OK;
}

/* secure_delete misses the log, and the copies that a row leaves behind when its page splits. */
void database_vacuum(Database *database) {
    Sql *sql = &database->sql;
    sqlite3_int64 unscrubbed;
    /* While another program reads, the log cannot be emptied, and VACUUM would only lengthen it. */
    if (!sql_query(sql, 1, &unscrubbed, "SELECT unscrubbed FROM expiry") || !unscrubbed ||
        !empty_log(sql))
        return;
    bool rewritten = sql_run(sql, "VACUUM");
    if (empty_log(sql) && rewritten)
        sql_run(sql, "UPDATE expiry SET unscrubbed = 0");
}
