/* One good move, and a true reason for it. */
#pragma once

#include "core/player.h"
#include "core/solver.h"

typedef enum {
    WINS_AT_ONCE,
    BLOCKS_A_WIN,
    MAKES_TWO_THREATS,
    QUIET, /* good for a reason that lies deeper */
} Tactic;

typedef struct {
    Side side;
    Move move;
    Value value;
    Tactic tactic;
    int plies;      /* to the end with best play, or 0 if not known */
    int best_count; /* moves with this value */
    int move_count; /* legal moves */
} Advice;

Tactic tactic_of(const Rules *rules, const Position *position, Move move);

/* The move that the exact level would play in an ongoing position, always the same one. */
bool find_best_move(const Rules *rules, const Position *position, Cache *cache, Move *move,
                    Error *error);

/* That move, with what there is to say for it. */
bool find_advice(const Rules *rules, const Position *position, const Valuation *valuation,
                 Cache *cache, Advice *advice, Error *error);
