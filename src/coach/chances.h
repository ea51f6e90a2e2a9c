/* The moves that cost most in practice, where none changed the exact result. */
#pragma once

#include "coach/playouts.h"

enum { MOST_COSTLY = 2 };

typedef struct {
    int ply; /* moves before it */
    Move better;
    /* The mover's share of the points after each, in playouts that had no part in the choice. */
    int played_percent;
    int better_percent;
} CostlyMove;

typedef struct {
    CostlyMove moves[MOST_COSTLY];
    int count;
    int level; /* that played the playouts */
} Chances;

/* Among the moves of the sides in `wanted`, from ply `from` on; none of them changed the exact
 * result. The costliest first. `work` is a percentage of the usual amount, and 0 does nothing. */
bool find_costly_moves(const Rules *rules, const History *history, int from, const bool wanted[2],
                       int work, Cache *cache, Chances *chances, Error *error);

/* The mover's share of the points in playouts after the last move of `history`. */
bool find_chance(const Rules *rules, const History *history, int work, Cache *cache, int *percent,
                 Error *error);
