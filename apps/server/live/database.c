/* Loads and saves live games, in transactions. */
#include "live/database.h"

#include <err.h>
#include <stdlib.h>

#include "live/data_file.h"
#include "live/expiry.h"
#include "live/schema.h"

/* Short, because waiting for another program's lock blocks every game. */
enum { LOCK_TIMEOUT_MS = 10 };

struct Database {
    /* `sql.failure` is the first since database_begin. After one, nothing more is written: SQLite
     * may have rolled back, and a later write would then be committed alone. */
    Sql sql;
    sqlite3_stmt *selection;
    sqlite3_stmt *upsert;
    Run run;
    sqlite3_int64 count;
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
    sqlite3_finalize(database->selection);
    sqlite3_finalize(database->upsert);
    sqlite3_close(database->sql.sqlite);
    free(database);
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
        schema_upgrade(sql, version) &&
        sql_prepare(sql, select_statement("WHERE id = ?"), &database->selection) &&
        sql_prepare(sql, upsert_statement(), &database->upsert) &&
        sql_query(sql, 1, &database->count, "SELECT count(*) FROM games") &&
        expiry_start_run(sql, &database->run) &&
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

bool database_load(Database *database, const Digest *id, ServerGame *game, HttpError *error) {
    sqlite3_stmt *selection = database->selection;
    *game = (ServerGame){0};
    int result = sqlite3_bind_text(selection, 1, id->chars, -1, SQLITE_STATIC);
    if (result == SQLITE_OK)
        result = sqlite3_step(selection);
    bool loaded;
    if (!sql_check(&database->sql, result))
        loaded = http_fail(error, STATUS_UNAVAILABLE, "The game cannot be read: %s.",
                           sql_cause(&database->sql, result).chars);
    else if (result == SQLITE_DONE)
        loaded =
            http_fail(error, STATUS_NOT_FOUND,
                      "There is no such game. It may have been withdrawn. A game is also removed "
                      "after %d days without play, or after %d if nobody accepts it.",
                      IDLE_DAYS, UNACCEPTED_DAYS);
    else if (!row_read(selection, game))
        loaded = http_fail(error, STATUS_UNAVAILABLE, "The server's copy of this game is damaged.");
    else
        loaded = !game->record.failed || http_out_of_memory(error);
    sqlite3_reset(selection);
    return loaded;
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

bool database_save(Database *database, const ServerGame *game, HttpError *error) {
    bool saved = !has_failed(database) &&
                 sql_check(&database->sql, row_bind(database->upsert, game, &database->run)) &&
                 sql_check(&database->sql, sqlite3_step(database->upsert));
    sqlite3_reset(database->upsert);
    return saved || http_fail_storing(database, error);
}

int database_count(const Database *database) {
    return (int)database->count;
}

bool database_add(Database *database, const ServerGame *game, HttpError *error) {
    database->count++;
    return database_save(database, game, error);
}

static bool note_removal(Database *database, int count) {
    database->count -= count;
    return !has_failed(database) && sql_run(&database->sql, "UPDATE expiry SET unscrubbed = 1");
}

bool database_remove(Database *database, const Digest *id, HttpError *error) {
    return (note_removal(database, 1) &&
            sql_run(&database->sql, "DELETE FROM games WHERE id = %Q", id->chars)) ||
           http_fail_storing(database, error);
}

void database_remove_idle(Database *database, Text *removed) {
    int count = 0;
    database_begin(database);
    if (!has_failed(database) && expiry_save_clock(&database->sql, &database->run))
        count = expiry_remove_idle(&database->sql, &database->run, removed);
    if (count > 0)
        note_removal(database, count);
    HttpError ignored;
    if (!database_commit(database, &ignored)) {
        text_clear(removed);
        warnx("Idle games cannot be removed now: %s.", database->sql.failure.chars);
    } else if (count > 0) {
        warnx("Removed %d idle game%s.", count, plural(count));
    }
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
