#include "coach/prospects.h"

#include <stdlib.h>

#include "core/player.h"

/* Visits the opening moves one by one, only so that there is progress to report. */
static bool visit_openings(const Rules *rules, Side first, void *table, Cache *cache,
                           ReportProgress *report, Error *error) {
    Position start = position_start(rules, first);
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, &start, moves);
    for (int i = 0; i < count && report; i++) {
        report(first * count + i, 2 * count);
        Position next = start;
        position_play(rules, &next, moves[i]);
        Odds odds;
        if (next.outcome == ONGOING &&
            !solver_of(rules)->self_play->odds(table, rules, &next, players_of(rules)->usual_level,
                                               cache, &odds, error))
            return false;
    }
    return true;
}

static bool forecast_starter(const Rules *rules, Side first, Cache *cache, ReportProgress *report,
                             Forecast *forecast, Error *error) {
    Position start = position_start(rules, first);
    if (!solver_of(rules)->self_play) {
        Valuation valuation;
        if (!value_position(rules, &start, cache, &valuation, error))
            return false;
        forecast->value[first] = valuation.value;
        return true;
    }
    /* With uneven piece counts the two starters share no position, so each has its own table. */
    void *table = solver_of(rules)->self_play->new_table(count_owned(rules, &start, NOBODY));
    if (!table)
        return out_of_memory(error);
    bool done =
        visit_openings(rules, first, table, cache, report, error) &&
        forecast_half(rules, first, players_of(rules)->usual_level, table, cache, forecast, error);
    free(table);
    return done;
}

bool find_prospects(const Rules *rules, Cache *cache, ReportProgress *report, Forecast *forecast,
                    Error *error) {
    *forecast = (Forecast){0};
    return forecast_starter(rules, 0, cache, report, forecast, error) &&
           forecast_starter(rules, 1, cache, report, forecast, error);
}
