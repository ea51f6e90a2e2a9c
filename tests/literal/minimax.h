/* A plain memoised minimax over every reachable position of a square game: no pruning and no
 * symmetry. The tests check the solver against it, and the benchmark uses it as its baseline. */
#pragma once

#include "inarow/grid.h"

typedef struct {
    Grid grid;
    uint32_t powers[MAX_SQUARES];
    int8_t *memo; /* by the board as a number in base 3 */
    int positions;
} Minimax;

/* The memo is NULL if memory ran out. Free it when done. */
Minimax minimax_new(const Rules *rules);

/* For the side to move: 0 for a draw, or 1 more than the squares left when somebody has won. */
int minimax_score(Minimax *minimax, Bitboard board);
