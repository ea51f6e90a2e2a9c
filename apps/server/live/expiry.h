/* Removing idle games, without trusting the date.
 *
 * A game's `changed` is a time on the server's own clock, which counts the seconds that it has run.
 * Only the date can tell how long it was stopped. A wrong date at one start stretches the downtime
 * on one side of that run, and shrinks that on the other, usually to below zero. So a downtime ages
 * games only once the next is known, only if neither neighbour is negative, and never the games
 * that changed in the runs on either side of it. */
#pragma once

#include "live/sql.h"

enum { IDLE_DAYS = 180, UNACCEPTED_DAYS = 14, IDLE_ROOM_DAYS = 30 };

/* Milliseconds that pass at a steady rate, whatever is done to the date. */
int64_t monotonic_ms(void);

/* From one start of the server to its stop. */
typedef struct {
    sqlite3_int64 number;
    sqlite3_int64 clock_offset; /* from monotonic seconds */
} Run;

/* When a row last changed, and in which run. */
typedef struct {
    int64_t changed;
    int64_t run;
} Stamp;

sqlite3_int64 run_clock(const Run *run);

/* Call it outside a transaction. It warns on stderr if the date looks wrong. */
bool expiry_start_run(Sql *sql, Run *run);

bool expiry_save_clock(Sql *sql, const Run *run);

/* Each adds the ids, with nothing between them, to `removed`, and returns how many there were. */
int expiry_remove_idle(Sql *sql, const Run *run, Text *removed);
int expiry_remove_idle_rooms(Sql *sql, const Run *run, Text *removed);
