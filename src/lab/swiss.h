/* Pairs one round of a Swiss tournament. */
#pragma once

#include <stdint.h>

enum { MOST_ENTRANTS = 200, SITS_OUT = -1 };

/* The players, numbered from the best. */
typedef struct {
    int count;
    int starts_ahead[MOST_ENTRANTS]; /* games started, less games not started */
    int games_played[MOST_ENTRANTS];
    int byes[MOST_ENTRANTS];
    uint8_t meetings[MOST_ENTRANTS][MOST_ENTRANTS];
} Entrants;

typedef struct {
    int starter;
    int other; /* or SITS_OUT, and then the starter does */
} Pair;

/* Lists the pairs from the best, with any bye last, and returns how many there are. In order:
 *
 * - Nobody sits out again until everybody has.
 * - As few pairs meet again as can be.
 * - If none does, a pair is parted where that spares the next round a repeat.
 * - One who is owed a start meets one who is not, where that costs no repeat.
 * - Near neighbours meet. */
int pair_round(const Entrants *entrants, Pair *pairs);
