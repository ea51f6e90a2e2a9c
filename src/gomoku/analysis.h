/* Searches a position deeper and deeper, and scores its moves. */
#pragma once

#include "gomoku/search.h"

typedef struct {
    int count;
    Candidate moves[MOST_MOVES]; /* the best first */
    int depth;                   /* in plies, of the last round that was begun */
} Analysis;

/* Readies a search for some rules, which must outlast its use. Its table is left as it is. */
void search_init(Search *search, const Rules *rules, const int8_t weights[WEIGHT_COUNT]);

/* Empties what it has learnt of earlier positions, for searches within these limits. */
void search_forget(Search *search, Limits limits);

/* The position must be ongoing. Only moves within `slack` of the best have sharp scores. A move
 * that is not listed is far from the stones, or ignores a threat. */
void analyze_position(Search *search, const Position *position, Limits limits, int slack,
                      Analysis *analysis);

/* Adds those, by a glance at each. None is rated near the best, which has had a real search. */
void score_other_moves(Search *search, Analysis *analysis);

/* The points to expect from a score, which are never 0 or 1. */
float chance_of_score(int score);
