/* A game's clock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* For a start, an increment and extra time alike. */
enum { MOST_SECONDS = 7 * 24 * 60 * 60 };

/* Zeroed, there is none. */
typedef struct {
    int seconds[2]; /* at the start */
    int increment;
    int timed_from;  /* it runs once the game has so many moves */
    int64_t left[2]; /* in milliseconds, when the turn began */
} Clock;

static inline bool has_clock(const Clock *clock) {
    return clock->seconds[0] > 0;
}

/* For a game that begins after so many moves. */
static inline void clock_reset(Clock *clock, int plies) {
    clock->timed_from = plies + 2;
    for (int side = 0; side < 2; side++)
        clock->left[side] = 1000 * (int64_t)clock->seconds[side];
}

/* These milliseconds stand still while a laptop sleeps, as do the games that it serves. */
static inline int64_t awake_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}
