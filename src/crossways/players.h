/* The named levels of Crossways. */
#pragma once

#include "core/player.h"
#include "core/solver.h"

enum {
    CROSSWAYS_EASY,
    CROSSWAYS_MEDIUM,
    CROSSWAYS_HARD,
    CROSSWAYS_EXPERT,
    CROSSWAYS_PERFECT,
    CROSSWAYS_NAMED_COUNT
};

/* Gives a weight of 1 to each move that a named level may play, and 0 to the rest. If `seen` is
 * not NULL, the level chooses among those crossings alone, of which one must be open. */
bool mark_best_moves(const Rules *rules, const Position *position, int level, const bool *seen,
                     Cache *cache, uint32_t *weights, Error *error);

bool crossways_value_moves(const Rules *rules, const Position *position, Limits limits,
                           Cache *cache, Evaluation *values, Error *error);
