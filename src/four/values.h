/* The value of each move, from the search and the book. */
#pragma once

#include "core/evaluation.h"

/* Whether every win, draw and loss on this board is proven, whatever the Limits. */
bool is_solved(const Rules *rules);

/* As Solver.value_moves. What the Limits leave over goes on distances. */
bool four_value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                      Evaluation *evaluations, Error *error);
