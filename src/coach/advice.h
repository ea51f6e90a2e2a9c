/* One good move, and what the solver knows of it. */
#pragma once

#include "coach/reason.h"
#include "core/player.h"
#include "core/solver.h"

typedef struct {
    Side side;
    Move move;
    Value value;
    int plies;      /* to the end with best play, or 0 if not known */
    int best_count; /* moves with this value */
    int move_count; /* legal moves */
} Advice;

/* The move that the exact level would play in an ongoing position, always the same one. */
bool find_best_move(const Rules *rules, const Position *position, Cache *cache, Move *move,
                    Error *error);

/* That move, with what there is to say for it. */
bool find_advice(const Rules *rules, const Position *position, const Valuation *valuation,
                 Cache *cache, Advice *advice, Error *error);
