/* Migrates the database, and lists the columns of each table. */
#include "live/schema.h"

#include <limits.h>
#include <time.h>

#include "rooms/room.h"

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

#define NO_TEXT " TEXT NOT NULL DEFAULT ''"
#define ZERO " INTEGER NOT NULL DEFAULT 0"
#define ADD "; ALTER TABLE games ADD COLUMN "

/* Clocks, greetings and rooms. */
static bool make_version_3(Sql *sql) {
    // clang-format off
    return sql_run(sql,
        "BEGIN IMMEDIATE"
        ADD "moves BLOB NOT NULL DEFAULT x''"
        ADD "seconds_0" ZERO ADD "seconds_1" ZERO ADD "increment" ZERO ADD "timed_from" ZERO
        ADD "left_0" ZERO ADD "left_1" ZERO ADD "due" ZERO
        ADD "greeting" ZERO ADD "speaker" ZERO ADD "spoken" ZERO
        ADD "room" NO_TEXT ADD "level_0" NO_TEXT ADD "level_1" NO_TEXT "; "
        "CREATE INDEX games_due ON games (due) WHERE due > 0; "
        "CREATE TABLE rooms (id" NO_TEXT " PRIMARY KEY, code" NO_TEXT ", host_hash" NO_TEXT " UNIQUE, "
            "game" NO_TEXT ", record" NO_TEXT ", rounds" ZERO ", games_a_round" ZERO ", "
            "seconds" ZERO ", increment" ZERO ", round" ZERO ", locked" ZERO ", showing" NO_TEXT ", "
            "shown" ZERO ", revision" ZERO ", changed" ZERO ", run" ZERO "); "
        "CREATE TABLE members (room" NO_TEXT ", number" ZERO ", key_hash" NO_TEXT ", name" NO_TEXT ", "
            "level" NO_TEXT ", extra" ZERO ", standing" ZERO ", PRIMARY KEY (room, number)) WITHOUT ROWID; "
        "CREATE TABLE fixtures (room" NO_TEXT ", number" ZERO ", round" ZERO ", game" NO_TEXT ", "
            "player_0" ZERO ", player_1" ZERO ", outcome" ZERO ", PRIMARY KEY (room, number)) WITHOUT ROWID; "
        "CREATE TRIGGER empty_room AFTER DELETE ON rooms BEGIN "
            "DELETE FROM members WHERE room = old.id; DELETE FROM fixtures WHERE room = old.id; END; "
        "PRAGMA user_version = 3; COMMIT");
    // clang-format on
}

bool schema_upgrade(Sql *sql, int version) {
    return (version >= 1 || make_version_1(sql)) && (version >= 2 || make_version_2(sql)) &&
           (version >= 3 || make_version_3(sql));
}

/* Each list of columns defines ROW as its struct. A change to one needs a new schema version. */
#define AT(member) offsetof(ROW, member)
#define CHARS(member) AT(member), CHARS_COLUMN, sizeof(((ROW *)NULL)->member) - 1
#define NUMBER(member, highest) AT(member), INT_COLUMN, highest

/* Leaves room to add one. */
enum { MOST_COUNTED = INT_MAX - 1 };

#define ROW ServerGame
static const Column games[] = {
    {"id", CHARS(id), 1},
    {"origin", CHARS(origin), 1},
    {"invite_hash", CHARS(invite_hash), 1},
    {"next", CHARS(next), 1},
    {"key_hash_0", CHARS(seats[0].key_hash), 1},
    {"key_hash_1", CHARS(seats[1].key_hash), 1},
    {"name_0", CHARS(seats[0].name), 1},
    {"name_1", CHARS(seats[1].name), 1},
    {"last_request_0", CHARS(seats[0].last_request), 1},
    {"last_request_1", CHARS(seats[1].last_request), 1},
    {"ply", NUMBER(ply, MAX_PLACES), 1},
    {"to_move", NUMBER(to_move, 1), 1},
    {"outcome", NUMBER(outcome, ONGOING), 1},
    {"revision", NUMBER(revision, MOST_COUNTED), 1},
    {"turned", NUMBER(last_change, MOST_COUNTED), 1},
    {"taken_back", NUMBER(taken_back, MOST_COUNTED), 1},
    {"offer", NUMBER(offer, REMATCH_OFFER), 1},
    {"asker", NUMBER(asker, 1), 1},
    {"declined", NUMBER(declined, 1), 1},
    {"earlier_0", NUMBER(earlier[0], MOST_COUNTED), 1},
    {"earlier_1", NUMBER(earlier[1], MOST_COUNTED), 1},
    {"earlier_draws", NUMBER(earlier[DRAWN], MOST_COUNTED), 1},
    {"game", AT(game), GAME_COLUMN, .since = 1},
    {"record", AT(record), TEXT_COLUMN, .since = 1},
    {"changed", AT(stamp.changed), INT64_COLUMN, .since = 1},
    {"run", AT(stamp.run), INT64_COLUMN, .since = 2},
    {"moves", AT(history), HISTORY_COLUMN, .since = 3},
    {"seconds_0", NUMBER(clock.seconds[0], 2 * MOST_SECONDS), 3},
    {"seconds_1", NUMBER(clock.seconds[1], 2 * MOST_SECONDS), 3},
    {"increment", NUMBER(clock.increment, MOST_SECONDS), 3},
    {"timed_from", NUMBER(clock.timed_from, MAX_PLACES + 2), 3},
    {"left_0", AT(clock.left[0]), INT64_COLUMN, .since = 3},
    {"left_1", AT(clock.left[1]), INT64_COLUMN, .since = 3},
    {"due", AT(due), INT64_COLUMN, .since = 3},
    {"greeting", NUMBER(greeting, GREETINGS - 1), 3},
    {"speaker", NUMBER(speaker, 1), 3},
    {"spoken", NUMBER(spoken, MOST_COUNTED), 3},
    {"room", CHARS(room), 3},
    {"level_0", CHARS(seats[0].level), 3},
    {"level_1", CHARS(seats[1].level), 3},
};
#undef ROW

#define ROW Room
static const Column rooms[] = {
    {"id", CHARS(id), 3},
    {"code", CHARS(code), 3},
    {"host_hash", CHARS(host_hash), 3},
    {"game", AT(game), GAME_COLUMN, .since = 3},
    {"record", AT(record), TEXT_COLUMN, .since = 3},
    {"rounds", NUMBER(rounds, MOST_ROUNDS), 3},
    {"games_a_round", NUMBER(games_a_round, 2), 3},
    {"seconds", NUMBER(seconds, MOST_SECONDS), 3},
    {"increment", NUMBER(increment, MOST_SECONDS), 3},
    {"round", NUMBER(round, MOST_ROUNDS), 3},
    {"locked", NUMBER(locked, 1), 3},
    {"showing", AT(showing), TEXT_COLUMN, .since = 3},
    {"shown", NUMBER(shown, MOST_COUNTED), 3},
    {"revision", NUMBER(revision, MOST_COUNTED), 3},
    {"changed", AT(stamp.changed), INT64_COLUMN, .since = 3},
    {"run", AT(stamp.run), INT64_COLUMN, .since = 3},
};
#undef ROW

#define ROW Member
static const Column members[] = {
    {"room", CHARS(room), 3},
    {"number", NUMBER(number, MOST_MEMBERS), 3},
    {"key_hash", CHARS(key_hash), 3},
    {"name", CHARS(name), 3},
    {"level", CHARS(level), 3},
    {"extra", NUMBER(extra, MOST_SECONDS), 3},
    {"standing", NUMBER(standing, REMOVED), 3},
};
#undef ROW

#define ROW Fixture
static const Column fixtures[] = {
    {"room", CHARS(room), 3},
    {"number", NUMBER(number, MOST_FIXTURES), 3},
    {"round", NUMBER(round, MOST_ROUNDS), 3},
    {"game", CHARS(game), 3},
    {"player_0", NUMBER(players[0], MOST_MEMBERS), 3},
    {"player_1", NUMBER(players[1], MOST_MEMBERS), 3},
    {"outcome", NUMBER(outcome, ONGOING), 3},
};

const Table tables[TABLE_COUNT] = {
    [GAMES_TABLE] = {"games", games, COUNT_OF(games), 1},
    [ROOMS_TABLE] = {"rooms", rooms, COUNT_OF(rooms), 1},
    [MEMBERS_TABLE] = {"members", members, COUNT_OF(members), 2},
    [FIXTURES_TABLE] = {"fixtures", fixtures, COUNT_OF(fixtures), 2},
};
