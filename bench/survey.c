/* The default survey on one thread, against the same values and rates worked out plainly. */
#include "inarow/survey.h"

#include <math.h>
#include <stdlib.h>

#include "alphabeta.h"
#include "bench.h"
#include "inarow/players.h"

enum { PIECES = 2 };

/* Floats halve the memo, which makes the baseline faster. Both are 0 until they are known. */
typedef struct {
    float not_win;
    float not_loss;
} StoredOdds;

/* All layouts share its tables, as they do in the product. */
typedef struct {
    AlphaBeta values;
    StoredOdds *memo; /* by the board as a number in base 3 */
    Search *search;   /* only to ask for Medium's weights */
} PlainSurvey;

static Odds plain_odds(PlainSurvey *plain, Bitboard board, uint32_t mine, uint32_t theirs) {
    const Grid *grid = &plain->values.grid;
    Squares open = open_squares(grid, board);
    Odds odds = {.loss = completed_shapes(grid, board.theirs) ? 1 : 0};
    if (odds.loss > 0 || !open)
        return odds;
    StoredOdds *stored = &plain->memo[mine + 2 * theirs];
    if (stored->not_win + stored->not_loss > 0)
        return (Odds){1 - (double)stored->not_win, 1 - (double)stored->not_loss};
    Choice choice = level_choice(plain->search, board, INAROW_MEDIUM);
    while (open) {
        int square = take_square(&open);
        if (!choice.weight[square])
            continue;
        Odds reply = plain_odds(plain, after_claiming(board, square), theirs,
                                mine + plain->values.powers[square]);
        odds.win += choice.weight[square] * reply.loss;
        odds.loss += choice.weight[square] * reply.win;
    }
    odds.win /= choice.total;
    odds.loss /= choice.total;
    *stored = (StoredOdds){(float)(1 - odds.win), (float)(1 - odds.loss)};
    return odds;
}

static Forecast plain_forecast(PlainSurvey *plain, const Rules *rules) {
    Forecast forecast = {0};
    for (Side first = 0; first < 2; first++) {
        Position start = position_start(rules, first);
        Bitboard board = bitboard_of(rules, &start, first);
        int score = alphabeta_score(&plain->values, board, 1);
        Odds odds = plain_odds(plain, board, sum_of_powers(plain->values.powers, board.mine),
                               sum_of_powers(plain->values.powers, board.theirs));
        forecast.value[first] = (Value)(DRAW + (score > 0) - (score < 0));
        forecast.win_rate[first] += odds.win / 2;
        forecast.win_rate[other_side(first)] += odds.loss / 2;
    }
    return forecast;
}

/* Replaces the last run's survey. Both sides list the layouts this way. */
static void list_layouts(Survey *survey) {
    Rules rules = rules_named("crossed-corners", "");
    Error error;
    survey_close(survey);
    require(survey_open(survey, &rules, PIECES, INAROW_MEDIUM, &error), error.message);
}

static void survey_plainly(void *context) {
    Survey *survey = context;
    list_layouts(survey);
    Rules empty = survey->rules;
    rules_clear_start(&empty, empty.places);
    Cache cache = {0};
    Error error;
    PlainSurvey plain = {alphabeta_new(&empty, true), .search = search_for(&empty, &cache, &error)};
    plain.memo = calloc(number_squares(&empty, plain.values.powers), sizeof *plain.memo);
    require(plain.memo && plain.search, "out of memory");
    for (int i = 0; i < survey->count; i++) {
        Rules rules = layout_rules(survey, &survey->layouts[i]);
        survey->layouts[i].forecast = plain_forecast(&plain, &rules);
    }
    free(plain.memo);
    free(plain.values.table);
    cache_free(&cache);
}

static void survey_as_shipped(void *context) {
    Survey *survey = context;
    list_layouts(survey);
    Cache cache = {0};
    Error error;
    for (int i = 0; i < survey->count; i++)
        require(survey_forecast(survey, i, &cache, &error), error.message);
    cache_free(&cache);
}

void bench_survey(void) {
    const double rounding = 1e-6;
    Survey shipped = {0};
    Survey plain = {0};
    double seconds = seconds_for(survey_as_shipped, &shipped);
    double baseline = seconds_for(survey_plainly, &plain);
    for (int i = 0; i < shipped.count; i++) {
        const Forecast *ours = &shipped.layouts[i].forecast;
        const Forecast *theirs = &plain.layouts[i].forecast;
        for (Side side = 0; side < 2; side++)
            require(ours->value[side] == theirs->value[side] &&
                        fabs(ours->win_rate[side] - theirs->win_rate[side]) < rounding,
                    "the surveys differ");
    }
    report("Survey two pieces a side, on one thread", seconds, baseline,
           times_as_fast(seconds, baseline).chars);
    survey_close(&shipped);
    survey_close(&plain);
}
