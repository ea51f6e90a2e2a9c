/* One good move, and what is known of it. */
#pragma once

#include "coach/reason.h"
#include "core/player.h"
#include "core/solver.h"

typedef struct {
    Side side;
    Move move;
    Evaluation evaluation; /* of the position, with this move's distance and estimate */
    int best_count;        /* as in a Valuation */
    int move_count;        /* legal moves */
} Advice;

/* The best move of an ongoing position. What the search for it proves is added to `valuation`. */
bool find_advice(const Rules *rules, const Position *position, Valuation *valuation, Cache *cache,
                 Advice *advice, Error *error);
