/* The solver and the survey of the square games. */
#include <stdlib.h>

#include "bench.h"
#include "core/player.h"
#include "core/solver.h"
#include "literal/minimax.h"

static void plain_minimax(void *rules) {
    Minimax minimax = minimax_new(rules);
    require(minimax.memo && minimax_score(&minimax, (Bitboard){0, 0}) == 0,
            "minimax found no draw");
    free(minimax.memo);
}

/* From a cold cache each time. */
static void value_openings(void *rules) {
    Position start = position_start(rules, 0);
    Cache cache = {0};
    Valuation valuation;
    Error error;
    require(value_position(rules, &start, &cache, &valuation, &error), error.message);
    require(valuation.value == DRAW && valuation.best_count == 16,
            "the openings are not all draws");
    cache_free(&cache);
}

void bench_squares(void) {
    const char *const survey[] = {"crisscross", "survey", NULL};
    const char *const survey_alone[] = {"crisscross", "survey", "--jobs", "1", NULL};
    Cost costs[] = {cost_of_program(survey, &(Text){0}, 3),
                    cost_of_program(survey_alone, &(Text){0}, 3)};
    Rules rules = rules_named("four-patch", "patch no");
    double baseline = seconds_for(plain_minimax, &rules);
    double seconds = seconds_for(value_openings, &rules);
    report("Value the 16 openings of the empty 4×4", seconds, baseline,
           times_as_fast(seconds, baseline).chars, "at least 200");
    for (int i = 0; i < COUNT_OF(costs); i++)
        report(i ? "`survey --jobs 1`" : "`survey`", costs[i].seconds, baseline,
               name_of("%s, in %.0f MiB", times_as_long(costs[i].seconds, baseline).chars,
                       costs[i].mebibytes)
                   .chars,
               i ? "" : "at most 1, within 128 MiB");
}
