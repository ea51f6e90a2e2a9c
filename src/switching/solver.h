/* Exact values and proofs for any network. */
#pragma once

#include "core/solver.h"

/* Sets `wins` for every edge, and returns whether the side to move has a win. */
bool find_winning_edges(const Rules *rules, const Position *position, bool *wins);

extern const Solver switching_solver;
