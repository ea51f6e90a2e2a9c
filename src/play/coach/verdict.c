#include "play/coach/verdict.h"

#include <stdlib.h>

#include "core/forecast.h"
#include "core/notation.h"
#include "core/player.h"
#include "core/solver.h"
#include "play/coach/advice.h"

static void say_values(const Rules *rules, const Value value[2], Text *text) {
    Outcome outcomes[2] = {outcome_of_value(value[0], 0), outcome_of_value(value[1], 1)};
    Name first = outcome_phrase(rules, outcomes[0], (Voice){0});
    if (outcomes[0] == outcomes[1])
        say(text, "With best play %s, whoever moves first.", first.chars);
    else if (value[0] == WIN && value[1] == WIN)
        say(text, "With best play, whoever moves first wins.");
    else
        say(text, "With best play %s if %s moves first, and %s if %s does.", first.chars,
            side_name(rules, 0), outcome_phrase(rules, outcomes[1], (Voice){0}).chars,
            side_name(rules, 1));
}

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

bool say_verdict(const Rules *rules, Cache *cache, ReportProgress *report, Text *text,
                 Error *error) {
    Forecast forecast = {0};
    for (Side first = 0; first < 2; first++)
        if (!forecast_starter(rules, first, cache, report, &forecast, error))
            return false;
    say_values(rules, forecast.value, text);
    if (solver_of(rules)->self_play)
        say(text, "When %s plays itself, %.1f%% of games are draws. %s wins %.1f%%, and %s %.1f%%.",
            players_of(rules)->levels[players_of(rules)->usual_level].title,
            100 * draw_rate(&forecast), side_name(rules, 0), 100 * forecast.win_rate[0],
            side_name(rules, 1), 100 * forecast.win_rate[1]);
    return true;
}
