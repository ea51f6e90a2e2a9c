/* Every starting layout of a board, up to turns and reflections, with its exact forecast. */
#pragma once

#include "core/forecast.h"

enum { MOST_PIECES = 3, MOST_LAYOUT_PLACES = 16 };

typedef struct {
    uint8_t start[MOST_LAYOUT_PLACES];
    const char *name; /* of a well-known layout, or NULL */
    Forecast forecast;
    int rank; /* from 1; layouts with the same rates share one */
} Layout;

typedef struct {
    Rules rules;
    int level;
    void *odds_table;
    Layout *layouts;
    int count;
} Survey;

/* Lists the layouts with `pieces` a side that nobody has already won. It must be a square
 * game. Call survey_close even after a failure. */
bool survey_open(Survey *survey, const Rules *rules, int pieces, int level, Error *error);
void survey_close(Survey *survey);

/* Works out one layout. Threads may do different ones at once, each with its own cache. */
bool survey_forecast(Survey *survey, int index, Cache *cache, Error *error);

/* Puts the promising layouts first, and within each kind the least drawish first. */
void survey_rank(Survey *survey);

/* Drawn with best play whoever starts. */
bool is_drawn(const Layout *layout);

/* The sides' win rates are within five points. */
bool is_fair(const Layout *layout);

static inline bool is_promising(const Layout *layout) {
    return is_drawn(layout) && is_fair(layout);
}

Rules layout_rules(const Survey *survey, const Layout *layout);
