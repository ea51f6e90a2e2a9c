/* Who wins a starting position, and how often it is drawn. This can take a second or so. */
#pragma once

#include "coach/slices.h"
#include "core/forecast.h"

/* The rates are left at 0 in a game without SelfPlay. */
bool find_prospects(const Rules *rules, Cache *cache, Slices *slices, Forecast *forecast,
                    Error *error);
