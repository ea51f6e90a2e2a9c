/* The moves of a position in order, within a counted amount of work. What is proven comes first,
 * with its pace_of; then the chance, and where there is no chance, how much the levels like the
 * move. */
#pragma once

#include "coach/playouts.h"
#include "core/solver.h"

/* Moves weighed for one ranking, on a small board. */
enum { RANKING_WORK = 120000 };

typedef struct {
    int count;
    int leaders;                /* how many stand out: a few at most, of the same exact value */
    uint16_t moves[MAX_PLACES]; /* every legal one, the best first */
    int8_t percent[MAX_PLACES]; /* by place: the mover's chance after it, or NO_CHANCE */
    int work;                   /* moves weighed */
} Ranking;

/* `valuation` is of the same position, which may be finished. A search's own estimate of a move is
 * its chance, and the others are played out. Only a proof gives 0 or 100. */
bool rank_moves(const Rules *rules, const Position *position, const Valuation *valuation, int work,
                Cache *cache, Ranking *ranking, Error *error);
