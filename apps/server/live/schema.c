/* Migrates the database, and maps a game to the columns of its row. */
#include "live/schema.h"

#include <limits.h>
#include <string.h>
#include <time.h>

#include "core/registry.h"

enum { SCHEMA_VERSION = 2 };

bool schema_check(Sql *sql, int *version) {
    sqlite3_int64 found[3];
    if (!sql_query(sql, COUNT_OF(found), found,
                   "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                   "FROM pragma_application_id, pragma_user_version"))
        return false;
    bool is_foreign = found[0] != APPLICATION_ID && (found[0] || found[1] || found[2]);
    *version = is_foreign ? FOREIGN_SCHEMA : (int)found[1];
    if (is_foreign)
        sql->failure = short_printf("%s belongs to another program", sql->noun);
    else if (*version > SCHEMA_VERSION)
        sql->failure = short_printf("%s is from a newer Crisscross (schema %d, not %d)", sql->noun,
                                    *version, SCHEMA_VERSION);
    return !sql->failure.chars[0];
}

static bool make_version_1(Sql *sql) {
    return sql_run(
        sql,
        "BEGIN IMMEDIATE; PRAGMA application_id = %d; "
        "CREATE TABLE games (id TEXT NOT NULL, origin TEXT NOT NULL, invite_hash TEXT NOT NULL, "
        "next TEXT NOT NULL, key_hash_0 TEXT NOT NULL, key_hash_1 TEXT NOT NULL, "
        "name_0 TEXT NOT NULL, name_1 TEXT NOT NULL, last_request_0 TEXT NOT NULL, "
        "last_request_1 TEXT NOT NULL, ply INTEGER NOT NULL, to_move INTEGER NOT NULL, "
        "outcome INTEGER NOT NULL, revision INTEGER NOT NULL, turned INTEGER NOT NULL, "
        "taken_back INTEGER NOT NULL, offer INTEGER NOT NULL, asker INTEGER NOT NULL, "
        "declined INTEGER NOT NULL, earlier_0 INTEGER NOT NULL, earlier_1 INTEGER NOT NULL, "
        "earlier_draws INTEGER NOT NULL, game TEXT NOT NULL, record TEXT NOT NULL, "
        "changed INTEGER NOT NULL, PRIMARY KEY (id)); "
        "PRAGMA user_version = 1; COMMIT",
        APPLICATION_ID);
}

/* `changed` was a date, and is now a time on expiry.h's clock. That starts at the latest change, or
 * at today's date if that is earlier, so a wrong date makes no game look older than it is. */
static bool make_version_2(Sql *sql) {
    return sql_run(sql,
                   "BEGIN IMMEDIATE; "
                   "ALTER TABLE games ADD COLUMN run INTEGER NOT NULL DEFAULT 0; "
                   "CREATE TABLE expiry (run INTEGER NOT NULL, clock INTEGER NOT NULL, "
                   "date INTEGER NOT NULL, downtime INTEGER NOT NULL, "
                   "unscrubbed INTEGER NOT NULL); "
                   "INSERT INTO expiry SELECT 0, min(today, ifnull(latest, today)), "
                   "ifnull(latest, today), 0, latest NOTNULL "
                   "FROM (SELECT %lld AS today, max(changed) AS latest FROM games); "
                   "UPDATE games SET changed = clock FROM expiry WHERE changed > clock; "
                   "PRAGMA user_version = 2; COMMIT",
                   (sqlite3_int64)time(NULL));
}

bool schema_upgrade(Sql *sql, int version) {
    return (version >= 1 || make_version_1(sql)) && (version >= 2 || make_version_2(sql));
}

typedef struct {
    const char *name;
    size_t offset;
    bool is_text;
    int most; /* its value, or its length */
} Column;

#define CHARS(name, member)                                                                        \
    { name, offsetof(ServerGame, member), true, sizeof(((ServerGame *)NULL)->member) - 1 }
#define NUMBER(name, member, most)                                                                 \
    { name, offsetof(ServerGame, member), false, most }

/* Leaves room to add one. */
enum { MOST_COUNTED = INT_MAX - 1 };

/* The columns `game`, `record`, `changed` and `run` follow these. A change here needs a new schema
 * version. */
static const Column columns[] = {
    CHARS("id", id),
    CHARS("origin", origin),
    CHARS("invite_hash", invite_hash),
    CHARS("next", next),
    CHARS("key_hash_0", seats[0].key_hash),
    CHARS("key_hash_1", seats[1].key_hash),
    CHARS("name_0", seats[0].name),
    CHARS("name_1", seats[1].name),
    CHARS("last_request_0", seats[0].last_request),
    CHARS("last_request_1", seats[1].last_request),
    NUMBER("ply", ply, MAX_PLACES),
    NUMBER("to_move", to_move, 1),
    NUMBER("outcome", outcome, ONGOING),
    NUMBER("revision", revision, MOST_COUNTED),
    NUMBER("turned", last_change, MOST_COUNTED),
    NUMBER("taken_back", taken_back, MOST_COUNTED),
    NUMBER("offer", offer, REMATCH_OFFER),
    NUMBER("asker", asker, 1),
    NUMBER("declined", declined, 1),
    NUMBER("earlier_0", earlier[0], MOST_COUNTED),
    NUMBER("earlier_1", earlier[1], MOST_COUNTED),
    NUMBER("earlier_draws", earlier[DRAWN], MOST_COUNTED),
};

enum { GAME_COLUMN = COUNT_OF(columns), RECORD_COLUMN, CHANGED_COLUMN, RUN_COLUMN };

static void write_names(sqlite3_str *sql, const char *prefix) {
    for (int i = 0; i < COUNT_OF(columns); i++)
        sqlite3_str_appendf(sql, "%s%s, ", prefix, columns[i].name);
    sqlite3_str_appendf(sql, "%sgame, %srecord", prefix, prefix);
}

char *select_statement(const char *where) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, "SELECT ");
    write_names(sql, "");
    sqlite3_str_appendf(sql, " FROM games %s", where);
    return sqlite3_str_finish(sql);
}

/* An upsert that leaves the id alone lets a move write a single page. */
char *upsert_statement(void) {
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, "INSERT INTO games (");
    write_names(sql, "");
    sqlite3_str_appendall(sql, ", changed, run) VALUES (");
    write_names(sql, ":");
    sqlite3_str_appendall(sql, ", :changed, :run) ON CONFLICT (id) DO UPDATE SET ");
    for (int i = 1; i < COUNT_OF(columns); i++)
        sqlite3_str_appendf(sql, "%s = :%s, ", columns[i].name, columns[i].name);
    sqlite3_str_appendall(sql, "game = :game, record = :record, changed = :changed, run = :run");
    return sqlite3_str_finish(sql);
}

static int bind_text(sqlite3_stmt *upsert, int column, const char *chars) {
    return sqlite3_bind_text(upsert, column + 1, chars, -1, SQLITE_STATIC);
}

int row_bind(sqlite3_stmt *upsert, const ServerGame *game, const Run *run) {
    /* Binding a number cannot fail. */
    sqlite3_bind_int64(upsert, CHANGED_COLUMN + 1, run_clock(run));
    sqlite3_bind_int64(upsert, RUN_COLUMN + 1, run->number);
    int result = bind_text(upsert, GAME_COLUMN, game->game->id);
    for (int i = 0; i < COUNT_OF(columns) && result == SQLITE_OK; i++) {
        const void *member = (const char *)game + columns[i].offset;
        result = columns[i].is_text ? bind_text(upsert, i, member)
                                    : sqlite3_bind_int(upsert, i + 1, *(const int *)member);
    }
    return result == SQLITE_OK ? bind_text(upsert, RECORD_COLUMN, text_chars(&game->record))
                               : result;
}

static bool read_column(sqlite3_stmt *selection, int index, ServerGame *game) {
    const Column *column = &columns[index];
    void *member = (char *)game + column->offset;
    if (!column->is_text) {
        sqlite3_int64 number = sqlite3_column_int64(selection, index);
        *(int *)member = (int)number;
        return number >= 0 && number <= column->most;
    }
    const unsigned char *chars = sqlite3_column_text(selection, index);
    int length = sqlite3_column_bytes(selection, index);
    if (!chars || length > column->most)
        return false;
    memcpy(member, chars, (size_t)length);
    return true;
}

bool row_read(sqlite3_stmt *selection, ServerGame *game) {
    for (int i = 0; i < COUNT_OF(columns); i++)
        if (!read_column(selection, i, game))
            return false;
    const char *game_id = (const char *)sqlite3_column_text(selection, GAME_COLUMN);
    const char *record = (const char *)sqlite3_column_text(selection, RECORD_COLUMN);
    Error ignored;
    if (!game_id || !record || !find_game(game_id, &game->game, &ignored))
        return false;
    text_add(&game->record, record);
    return true;
}
