#include "live/database.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "live/rows.h"

enum {
    APPLICATION_ID = 0x43724372, /* "CrCr" */
    /* Waiting for another program's lock holds up every game. */
    LOCK_PATIENCE_MS = 250,
    DAY_SECONDS = 24 * 60 * 60,
};

struct Database {
    sqlite3 *sqlite;
    sqlite3_stmt *selection;
    sqlite3_stmt *insertion;
    int count;
    int committed_count;
    /* Of the first failure since database_begin. SQLite may have rolled back by itself, so that
     * any later write would stand alone. */
    Name failure;
};

/* Call it straight after the failure: a failed commit leaves its cause only in errno. */
static Name cause_of(int result) {
    int cause = errno;
    switch (result) {
    case SQLITE_FULL:
        return name_of("the server's disk is full");
    case SQLITE_BUSY:
        return name_of("another program has locked the server's database");
    case SQLITE_NOTADB:
        return name_of("the server's data file is not a database");
    case SQLITE_IOERR:
        if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
            return name_of("the server's disk is full (%s)", strerror(cause));
        return name_of("the server's disk has failed to read or write");
    default:
        return name_of("the server's database failed (%s)", sqlite3_errstr(result));
    }
}

static bool check(Database *database, int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    if (!database->failure.chars[0])
        database->failure = cause_of(result);
    return false;
}

static bool run(Database *database, const char *sql) {
    return check(database, sqlite3_exec(database->sqlite, sql, NULL, NULL, NULL));
}

static bool prepare(Database *database, const char *sql, sqlite3_stmt **statement) {
    return check(database, sqlite3_prepare_v2(database->sqlite, sql, -1, statement, NULL));
}

static bool ask_number(Database *database, const char *sql, int *number) {
    sqlite3_stmt *statement = NULL;
    bool answered = prepare(database, sql, &statement) && check(database, sqlite3_step(statement));
    *number = answered ? sqlite3_column_int(statement, 0) : 0;
    sqlite3_finalize(statement);
    return answered;
}

static bool prepare_written(Database *database, void (*write)(Text *), sqlite3_stmt **statement) {
    Text sql = {0};
    write(&sql);
    bool prepared =
        sql.failed ? check(database, SQLITE_NOMEM) : prepare(database, sql.chars, statement);
    text_free(&sql);
    return prepared;
}

static bool create_schema(Database *database) {
    Text sql = {0};
    text_addf(&sql, "BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d;", APPLICATION_ID,
              SCHEMA_VERSION);
    rows_write_creation(&sql);
    text_add(&sql, "COMMIT");
    bool created = sql.failed ? check(database, SQLITE_NOMEM) : run(database, sql.chars);
    text_free(&sql);
    return created;
}

/* Only reads. The version of an empty file is 0. */
static bool check_schema(Database *database, int *version) {
    int application;
    int tables;
    if (!ask_number(database, "PRAGMA application_id", &application) ||
        !ask_number(database, "PRAGMA user_version", version) ||
        !ask_number(database, "SELECT count(*) FROM sqlite_schema", &tables))
        return false;
    if (application != APPLICATION_ID && (application || *version || tables))
        database->failure = name_of("the server's database belongs to another program");
    else if (*version > SCHEMA_VERSION)
        database->failure =
            name_of("the server's database is from a newer Crisscross (schema %d, not %d)",
                    *version, SCHEMA_VERSION);
    return !database->failure.chars[0];
}

static bool checkpoint_on_close(Database *database, bool wanted) {
    return check(database, sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                                             !wanted, (int *)NULL));
}

Database *database_open(const char *path, Error *error) {
    Database *database = calloc(1, sizeof *database);
    if (!database) {
        error_set(error, "the server is out of memory");
        return NULL;
    }
    int version;
    if (check(database, sqlite3_open(path, &database->sqlite)) &&
        check(database, sqlite3_busy_timeout(database->sqlite, LOCK_PATIENCE_MS)) &&
        checkpoint_on_close(database, false) && check_schema(database, &version) &&
        checkpoint_on_close(database, true) &&
        run(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
                      "PRAGMA secure_delete = ON") &&
        (version > 0 || create_schema(database)) &&
        prepare_written(database, rows_write_selection, &database->selection) &&
        prepare_written(database, rows_write_insertion, &database->insertion) &&
        ask_number(database, "SELECT count(*) FROM games", &database->count))
        return database;
    error_set(error, "%s", database->failure.chars);
    database_close(database);
    return NULL;
}

void database_close(Database *database) {
    if (!database)
        return;
    sqlite3_finalize(database->selection);
    sqlite3_finalize(database->insertion);
    sqlite3_close(database->sqlite);
    free(database);
}

bool database_load(Database *database, const Digest *id, Hosted *game, Denial *denial) {
    sqlite3_stmt *selection = database->selection;
    *game = (Hosted){0};
    int result = sqlite3_bind_text(selection, 1, id->chars, -1, SQLITE_STATIC);
    if (result == SQLITE_OK)
        result = sqlite3_step(selection);
    bool loaded;
    if (!check(database, result))
        loaded = deny(denial, STATUS_UNAVAILABLE, "The game cannot be read: %s.",
                      cause_of(result).chars);
    else if (result == SQLITE_DONE)
        loaded =
            deny(denial, STATUS_NOT_FOUND,
                 "There is no such game. One is removed after %d days without play.", IDLE_DAYS);
    else if (!row_read(selection, game))
        loaded = deny(denial, STATUS_UNAVAILABLE, "The server's copy of this game is damaged.");
    else
        loaded = !game->record.failed || deny_for_memory(denial);
    sqlite3_reset(selection);
    return loaded;
}

static bool deny_storing(const Database *database, Denial *denial) {
    return deny(denial, STATUS_UNAVAILABLE, "That could not be stored: %s.",
                database->failure.chars);
}

void database_begin(Database *database) {
    database->failure = (Name){""};
    database->committed_count = database->count;
    run(database, "BEGIN");
}

bool database_commit(Database *database, Denial *denial) {
    if (!database->failure.chars[0] && run(database, "COMMIT"))
        return true;
    run(database, "ROLLBACK");
    database->count = database->committed_count;
    return deny_storing(database, denial);
}

bool database_save(Database *database, const Hosted *game, Denial *denial) {
    bool saved = !database->failure.chars[0] &&
                 check(database, row_bind(database->insertion, game)) &&
                 check(database, sqlite3_step(database->insertion));
    sqlite3_reset(database->insertion);
    return saved || deny_storing(database, denial);
}

bool database_add(Database *database, const Hosted *game, Denial *denial) {
    if (database->count >= MOST_STORED_GAMES)
        return deny(denial, STATUS_UNAVAILABLE,
                    "This server holds all the games that it can, %d. Those already begun go on.",
                    MOST_STORED_GAMES);
    database->count++;
    return database_save(database, game, denial);
}

bool database_remove(Database *database, const Digest *id, Denial *denial) {
    if (database->failure.chars[0] ||
        !run(database, name_of("DELETE FROM games WHERE id = '%s'", id->chars).chars))
        return deny_storing(database, denial);
    database->count -= sqlite3_changes(database->sqlite);
    return true;
}

void database_remove_idle(Database *database, Text *removed) {
    Name sql = name_of("DELETE FROM games WHERE changed < unixepoch() - %d RETURNING id",
                       IDLE_DAYS * DAY_SECONDS);
    sqlite3_stmt *removal = NULL;
    database_begin(database);
    if (prepare(database, sql.chars, &removal)) {
        int result;
        while ((result = sqlite3_step(removal)) == SQLITE_ROW) {
            database->count--;
            const unsigned char *id = sqlite3_column_text(removal, 0);
            if (id && sqlite3_column_bytes(removal, 0) == DIGEST_LENGTH)
                text_add(removed, (const char *)id);
        }
        check(database, result);
    }
    sqlite3_finalize(removal);
    Denial unheard;
    if (!database_commit(database, &unheard))
        text_clear(removed);
}
