/* Proves the score of a Four-in-a-Row position. */
#pragma once

#include "four/table.h"

typedef struct {
    Rack rack;
    Table table;
    uint64_t nodes; /* so far */
    uint64_t limit; /* it gives up when `nodes` reaches this */
} Search;

/* The score of a win with the next disc. */
static inline int score_of_win(int empty) {
    return (empty + 1) / 2;
}

/* The side that has just moved must not have won. Each returns what it has proved by the limit. */

/* Bounds that tell win, draw or loss. */
Bounds solve_outcome(Search *search, Discs discs);

/* Bounds that meet. */
Bounds solve_score(Search *search, Discs discs);
