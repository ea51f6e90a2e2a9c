#include "coach/prospects.h"

#include <stdlib.h>

#include "core/player.h"

/* Fills in part of the table, so that no one slice has to fill in all of it. */
static bool visit_opening(const Rules *rules, Position position, Move move, void *table,
                          Cache *cache, Error *error) {
    Odds odds;
    if (!is_legal(rules, &position, move))
        return true;
    position_play(rules, &position, move);
    return position.outcome != ONGOING ||
           solver_of(rules)->self_play->odds(table, rules, &position,
                                             players_of(rules)->usual_level, cache, &odds, error);
}

bool find_prospects(const Rules *rules, Cache *cache, Slices *slices, Forecast *forecast,
                    Error *error) {
    const SelfPlay *self_play = solver_of(rules)->self_play;
    int openings = self_play ? rules->places : 0;
    Side first = slices->done / (openings + 1);
    Move opening = slices->done % (openings + 1);
    Position start = position_start(rules, first);
    if (slices->done++ == 0)
        *forecast = (Forecast){0};
    slices->total = 2 * (openings + 1);
    if (opening < openings) {
        if (!slices->memory)
            slices->memory = self_play->new_table(count_owned(rules, &start, NOBODY));
        return slices->memory ? visit_opening(rules, start, opening, slices->memory, cache, error)
                              : out_of_memory(error);
    }
    bool done = forecast_half(rules, first, players_of(rules)->usual_level, slices->memory, cache,
                              forecast, error);
    /* With uneven piece counts the two starters share no position, so each has its own table. */
    free(slices->memory);
    slices->memory = NULL;
    return done;
}
