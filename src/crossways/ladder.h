/* Every level of Crossways: the named ones, and the steps between them. */
#pragma once

#include "core/player.h"

enum { CROSSWAYS_LEVEL_COUNT = 15 };

extern const Level crossways_levels[CROSSWAYS_LEVEL_COUNT];
extern const uint8_t crossways_ladder[CROSSWAYS_LEVEL_COUNT];

bool crossways_weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                           uint32_t *weights, Error *error);
