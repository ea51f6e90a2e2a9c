/* Keeps the server's own clock, and deletes the games that are idle by it. */
#include "live/expiry.h"

#include <err.h>
#include <time.h>

enum {
    DAY = 24 * 60 * 60,
    /* A smaller difference is only clock drift, or a restart. */
    TOLERANCE = 60 * 60,
    /* Stored in place of a downtime. */
    DATE_WENT_BACK = -1,
};

#define DAYS_KEPT "iif(key_hash_0 = '' OR key_hash_1 = '', %d, %d)"
#define IDLE_SECONDS_LEFT "(changed + 86400 * " DAYS_KEPT " - %lld)"

/* Unlike CLOCK_MONOTONIC, CLOCK_BOOTTIME goes on while a laptop sleeps. */
int64_t monotonic_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_BOOTTIME, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

sqlite3_int64 run_clock(const Run *run) {
    return monotonic_ms() / 1000 + run->clock_offset;
}

static void report_downtime(Sql *sql, const Run *run, sqlite3_int64 downtime) {
    sqlite3_int64 kept = 0;
    if (downtime < -TOLERANCE)
        warnx(
            "The date has gone back by %.1f days since the last run. No game is removed for that.",
            (double)-downtime / DAY);
    else if (downtime > TOLERANCE)
        sql_query(sql, 1, &kept,
                  "SELECT count(*) FROM games WHERE " IDLE_SECONDS_LEFT " BETWEEN 0 AND %lld",
                  UNACCEPTED_DAYS, IDLE_DAYS, run_clock(run), downtime);
    if (kept > 0)
        warnx("Kept %lld game%s that would be idle by today's date. It is %.1f days after the last "
              "run, and may be wrong.",
              kept, plural((int)kept), (double)downtime / DAY);
}

bool expiry_start_run(Sql *sql, Run *run) {
    enum { NUMBER, CLOCK, DATE, DOWNTIME, FIELDS };
    sqlite3_int64 last[FIELDS];
    if (!sql_query(sql, FIELDS, last, "SELECT run, clock, date, downtime FROM expiry"))
        return false;
    *run = (Run){last[NUMBER] + 1, last[CLOCK] - monotonic_ms() / 1000};
    sqlite3_int64 date = time(NULL);
    sqlite3_int64 downtime = date - last[DATE];
    bool went_back = downtime < -TOLERANCE;
    sqlite3_int64 believed = last[DOWNTIME] == DATE_WENT_BACK || downtime < 0 ? 0 : downtime;
    if (!sql_run(sql, "UPDATE expiry SET run = %lld, date = %lld, downtime = %lld", run->number,
                 date, went_back ? DATE_WENT_BACK : believed))
        return false;
    /* The date may be wrong at two starts in a row, so a downtime takes at most half of a game's
     * days. If the disk has no room for this, games only last longer. */
    if (!went_back && last[DOWNTIME] > TOLERANCE)
        sql_run(sql,
                "UPDATE games SET changed = changed - min(%lld, %d * " DAYS_KEPT ") "
                "WHERE run < %lld; "
                "UPDATE rooms SET changed = changed - min(%lld, %d) WHERE run < %lld",
                last[DOWNTIME], DAY / 2, UNACCEPTED_DAYS, IDLE_DAYS, last[NUMBER] - 1,
                last[DOWNTIME], DAY / 2 * IDLE_ROOM_DAYS, last[NUMBER] - 1);
    report_downtime(sql, run, downtime);
    return true;
}

/* The date may also be put back, or put right, while the server runs. */
bool expiry_save_clock(Sql *sql, const Run *run) {
    return sql_run(sql,
                   "UPDATE expiry SET clock = now, date = today, "
                   "downtime = iif(today - date < now - clock - %d, %d, downtime) "
                   "FROM (SELECT %lld AS now, %lld AS today)",
                   TOLERANCE, DATE_WENT_BACK, run_clock(run), (sqlite3_int64)time(NULL));
}

int expiry_remove_idle(Sql *sql, const Run *run, Text *removed) {
    return sql_collect(sql, removed,
                       "DELETE FROM games WHERE " IDLE_SECONDS_LEFT " < 0 RETURNING id",
                       UNACCEPTED_DAYS, IDLE_DAYS, run_clock(run))
               ? sqlite3_changes(sql->sqlite)
               : 0;
}

int expiry_remove_idle_rooms(Sql *sql, const Run *run, Text *removed) {
    return sql_collect(sql, removed, "DELETE FROM rooms WHERE changed < %lld RETURNING id",
                       run_clock(run) - (sqlite3_int64)IDLE_ROOM_DAYS * DAY)
               ? sqlite3_changes(sql->sqlite)
               : 0;
}
