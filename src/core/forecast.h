/* What to expect from a starting layout, with best play and with a fallible level. */
#pragma once

#include "core/solver.h"

/* Starts zeroed. */
typedef struct {
    Value value[2];     /* for the side that starts */
    Odds odds[2];       /* the same */
    double win_rate[2]; /* by side, with starts alternating; the rest are draws */
} Forecast;

/* Adds the half of the forecast in which `first` starts. Without SelfPlay it has no odds. */
bool forecast_half(const Rules *rules, Side first, int level, void *odds_table, Cache *cache,
                   Forecast *forecast, Error *error);

double draw_rate(const Forecast *forecast);
