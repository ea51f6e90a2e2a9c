/* Lists the starting layouts, forecasts each, and ranks them. */
#include "inarow/survey.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/options.h"
#include "inarow/grid.h"
#include "inarow/inarow.h"

typedef struct {
    const char *name;
    const char *board;
} NamedLayout;

static const NamedLayout named_layouts[] = {{"Crossed Corners", "x.../..o./.o../...x"},
                                            {"The symmetric layout", "x..o/..../..../o..x"},
                                            {NULL, NULL}};

typedef struct {
    Survey *survey;
    Rules rules; /* with the layout under construction */
    int pieces;
    int capacity;
    Error *error;
} Lister;

/* If a layout is a turn or a reflection of a named one, gives it that name and orientation. */
static bool name_layout(Lister *lister, Layout *layout) {
    const Rules *rules = &lister->rules;
    for (const NamedLayout *named = named_layouts; named->name; named++) {
        Rules known = *rules;
        if (!rules_set(&known, "board", named->board, lister->error))
            return false;
        if (known.columns == rules->columns && known.rows == rules->rows &&
            is_image(rules, known.start)) {
            layout->name = named->name;
            memcpy(layout->start, known.start, sizeof layout->start);
        }
    }
    return true;
}

static bool consider_layout(Lister *lister) {
    Survey *survey = lister->survey;
    Error unplayable;
    if (!is_first_image(&lister->rules) || !rules_check(&lister->rules, &unplayable))
        return true;
    if (survey->count == lister->capacity) {
        lister->capacity = 2 * lister->capacity + 64;
        Layout *grown = realloc(survey->layouts, (size_t)lister->capacity * sizeof *grown);
        if (!grown)
            return out_of_memory(lister->error);
        survey->layouts = grown;
    }
    Layout *layout = &survey->layouts[survey->count++];
    *layout = (Layout){0};
    memcpy(layout->start, lister->rules.start, sizeof layout->start);
    return name_layout(lister, layout);
}

/* Places one side's pieces and then the other's, each in rising order. */
static bool place_pieces(Lister *lister, int placed, Move from) {
    if (placed == 2 * lister->pieces)
        return consider_layout(lister);
    uint8_t *start = lister->rules.start;
    for (Move place = placed == lister->pieces ? 0 : from; place < lister->rules.places; place++) {
        if (start[place] != NOBODY)
            continue;
        start[place] = placed >= lister->pieces;
        if (!place_pieces(lister, placed + 1, place + 1))
            return false;
        start[place] = NOBODY;
    }
    return true;
}

bool survey_open(Survey *survey, const Rules *rules, int pieces, int level, Error *error) {
    *survey = (Survey){.rules = *rules, .level = level};
    Lister lister = {survey, *rules, pieces, .error = error};
    rules_clear_start(&lister.rules, rules->places);
    if (!place_pieces(&lister, 0, 0))
        return false;
    if (survey->count == 0)
        return fail(error, "No layout with %d piece%s a side leaves a game to play on this board.",
                    pieces, plural(pieces));
    survey->odds_table = inarow_self_play.new_table(rules->places);
    return survey->odds_table || out_of_memory(error);
}

void survey_close(Survey *survey) {
    free(survey->odds_table);
    free(survey->layouts);
}

Rules layout_rules(const Survey *survey, const Layout *layout) {
    Rules rules = survey->rules;
    memcpy(rules.start, layout->start, sizeof layout->start);
    return rules;
}

bool survey_forecast(Survey *survey, int index, Cache *cache, Error *error) {
    Layout *layout = &survey->layouts[index];
    Rules rules = layout_rules(survey, layout);
    return forecast_half(&rules, 0, survey->level, survey->odds_table, cache, &layout->forecast,
                         error) &&
           forecast_half(&rules, 1, survey->level, survey->odds_table, cache, &layout->forecast,
                         error);
}

bool is_drawn(const Layout *layout) {
    return layout->forecast.value[0] == DRAW && layout->forecast.value[1] == DRAW;
}

/* Rounded, so that equal rates that were summed in different orders are tied. */
static int compare_rates(double one, double another) {
    return (int)(lround(1e9 * one) - lround(1e9 * another));
}

static double unfairness(const Layout *layout) {
    return fabs(layout->forecast.win_rate[0] - layout->forecast.win_rate[1]);
}

bool is_fair(const Layout *layout) {
    return unfairness(layout) <= 0.05;
}

static int compare_merit(const Layout *one, const Layout *another) {
    if (is_promising(one) != is_promising(another))
        return is_promising(one) ? -1 : 1;
    int draws = compare_rates(draw_rate(&one->forecast), draw_rate(&another->forecast));
    return draws ? draws : compare_rates(unfairness(one), unfairness(another));
}

static int compare_layouts(const void *left, const void *right) {
    const Layout *one = left;
    const Layout *another = right;
    int merit = compare_merit(one, another);
    if (merit != 0)
        return merit;
    if (!one->name != !another->name)
        return one->name ? -1 : 1;
    return memcmp(one->start, another->start, sizeof one->start);
}

void survey_rank(Survey *survey) {
    Layout *layouts = survey->layouts;
    qsort(layouts, (size_t)survey->count, sizeof *layouts, compare_layouts);
    for (int i = 0; i < survey->count; i++) {
        bool tied = i > 0 && compare_merit(&layouts[i - 1], &layouts[i]) == 0;
        layouts[i].rank = tied ? layouts[i - 1].rank : i + 1;
    }
}
