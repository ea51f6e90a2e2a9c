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

/* A side's move as the listener knows it: "C3 to C4", or "blocking your C3 to D3". */
Name move_phrase(const Rules *rules, Side mover, Move move, Voice voice);

/* The same after a verb: "with C3 to C4", or "by blocking your C3 to D3". */
Name by_move(const Rules *rules, Side mover, Move move, Voice voice);

void say_reason(const Rules *rules, const Advice *advice, Voice voice, Text *text);
void say_hint(const Rules *rules, const Advice *advice, Voice voice, Text *text);

/* "you win", "Blue wins" or "it is a draw". */
Name outcome_phrase(const Rules *rules, Outcome outcome, Voice voice);
