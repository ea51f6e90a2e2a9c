#include "live/schema.h"

#include <time.h>

enum { SCHEMA_VERSION = 2 };

bool schema_check(Sql *sql, int *version) {
    sqlite3_int64 found[3];
    if (!sql_ask(sql, COUNT_OF(found), found,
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
