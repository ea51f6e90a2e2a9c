/* Games between two players, refereed and counted. */
#pragma once

#include "core/game.h"

typedef enum { A_STARTS, B_STARTS, STARTS_ALTERNATE } Starter;

/* Gives a legal move for the side to move, or NO_MOVE to resign. `seed` is the same throughout a
 * game. */
typedef bool ChooseMove(void *context, const Position *position, const History *history,
                        uint64_t seed, Move *move, Error *error);

typedef struct {
    const Rules *rules;
    Starter starter;
    uint64_t seed;
    /* The moves that every game begins with, which must leave it unfinished. The starter then takes
     * the side to move. If it is NULL, A keeps side 0 and B side 1. */
    const History *opening;
} Match;

typedef struct {
    uint64_t games;
    uint64_t wins[2]; /* by player */
    uint64_t draws;
    uint64_t first_wins; /* by the starter */
    uint64_t second_wins;
    uint64_t moves; /* in all the games, with their openings */
} Tally;

/* Who has a side in game number `index`: 0 for A, 1 for B. */
int match_player(const Match *match, uint64_t index, Side side);

/* Plays game number `index`, which depends on no other game, and adds it to the tally. After a
 * failure `history` holds the game so far. */
bool match_play(const Match *match, uint64_t index, ChooseMove *choose, void *context,
                History *history, Tally *tally, Error *error);

void tally_add(Tally *total, const Tally *part);

typedef struct {
    double low;
    double high;
} Interval;

#define Z_95 1.959963984540054 /* standard deviations each way */

/* Wilson's 95% interval for a rate. */
Interval interval_95(uint64_t count, uint64_t games);
