/* What Gomoku keeps in a Cache: one board, and the tables of the two searches that play on it. */
#pragma once

#include "gomoku/analysis.h"
#include "gomoku/prover.h"

enum { FINDINGS = 1 << 17 };

typedef struct {
    Rules rules;
    bool has_weights;
    Search search;
    Findings findings[FINDINGS];
} Workspace;

/* A small or nearly full board is not worth a long search. */
Limits limits_for(const Rules *rules, const Position *position, Limits limits);

/* Both return NULL on failure. The first has only a board, so it needs no data. */
Workspace *bare_workspace(const Rules *rules, Cache *cache, Error *error);
Workspace *full_workspace(const Rules *rules, Cache *cache, Error *error);
