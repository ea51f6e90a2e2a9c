/* What the search and the book can prove of each move. */
#pragma once

#include "core/evaluation.h"
#include "four/search.h"

/* Whether every win, draw and loss on this board is proven, whatever the Limits. */
bool is_solved(const Rules *rules);

/* The cache's search, with the book if this position needs it. NULL on failure. */
Search *four_search(const Rules *rules, const Position *position, Cache *cache, Error *error);

/* As Solver.value_moves, with no estimates. What the Limits leave over goes on distances, the
 * shortest first. */
bool prove_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                 Evaluation *evaluations, Error *error);
