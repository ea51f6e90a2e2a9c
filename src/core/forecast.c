/* Forecasts a layout from its exact values and a level's odds. */
#include "core/forecast.h"

#include "core/solver.h"

bool forecast_half(const Rules *rules, Side first, int level, void *odds_table, Cache *cache,
                   Forecast *forecast, Error *error) {
    Position start = position_start(rules, first);
    Valuation valuation;
    const SelfPlay *self_play = solver_of(rules)->self_play;
    Odds odds = {0};
    if (!value_position(rules, &start, cache, &valuation, error) ||
        (self_play && !self_play->odds(odds_table, rules, &start, level, cache, &odds, error)))
        return false;
    forecast->value[first] = value_of(valuation.position);
    forecast->odds[first] = odds;
    forecast->win_rate[first] += odds.win / 2;
    forecast->win_rate[other_side(first)] += odds.loss / 2;
    return true;
}

double draw_rate(const Forecast *forecast) {
    double rate = 1 - forecast->win_rate[0] - forecast->win_rate[1];
    return rate > 0 ? rate : 0; /* rounding can leave a trace below zero */
}
