/* The computer levels of Crossways. */
#pragma once

#include "core/player.h"
#include "core/solver.h"

enum {
    CROSSWAYS_EASY,
    CROSSWAYS_MEDIUM,
    CROSSWAYS_HARD,
    CROSSWAYS_EXPERT,
    CROSSWAYS_PERFECT,
    CROSSWAYS_LEVEL_COUNT
};

extern const Level crossways_levels[CROSSWAYS_LEVEL_COUNT];

bool crossways_weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                           uint32_t *weights, Error *error);

bool crossways_value_moves(const Rules *rules, const Position *position, Cache *cache,
                           MoveValue *values, Error *error);
