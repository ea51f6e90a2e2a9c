/* The exact solver for the square games.
 *
 * A score is 0 for a draw. A win is 1 more than the squares left open at the end, and a loss is
 * the negative of the winner's score. So the best score is the quickest win or the slowest loss. */
#pragma once

#include "inarow/grid.h"

enum { BOUNDS_BITS = 16, TRAP_BITS = 18 };

typedef struct {
    uint32_t key;
    int8_t least;
    int8_t most;
    bool used;
} Bounds;

typedef struct {
    uint32_t key;
    uint8_t horizon;
    bool used;
    double chance;
} Trap;

/* What the square games keep in a Cache. */
typedef struct {
    int columns;
    Grid grid;
    Symmetries symmetries;
    Bounds bounds[1 << BOUNDS_BITS];
    Trap traps[1 << TRAP_BITS];
} Search;

/* The search for these rules, or NULL with an error. It lasts until the cache is next used. */
Search *search_for(const Rules *rules, Cache *cache, Error *error);

/* These take a position that nobody has won. */

int score_after(Search *search, Bitboard board, int square);

/* Cheaper than a score: whether the side to move can force a win. */
bool can_force_win(Search *search, Bitboard board);
