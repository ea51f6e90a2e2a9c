/* The exact odds of a position when one level plays both sides. */
#pragma once

#include "core/game.h"

void *inarow_new_study(int open);

bool inarow_odds(void *study, const Rules *rules, const Position *position, int level, Cache *cache,
                 Odds *odds, Error *error);
