/* One good move: what is known of it, and where to look for it. */
#pragma once

#include "coach/ranking.h"
#include "coach/reason.h"
#include "core/notation.h"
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

/* As find_best_move, but one that has a reason to show, if that is proven to be as good. */
bool find_plain_move(const Rules *rules, const Position *position, Cache *cache, Move *move,
                     Evaluation *evaluation, Error *error);

/* Exact values call many moves equal. This changes the advice to the one of those that has the best
 * chance, or in a lost position, to the best that gets in the opponent's way. */
void make_practical(const Rules *rules, const Position *position, const Valuation *valuation,
                    const Ranking *ranking, Advice *advice);

/* The first half of a hint, in a game with no clues of its own: where to look for a move, in a
 * side's grid. It is a dot that the line leaves, or the square's row or column, whichever leaves
 * more to choose from. */
Area clue_for(const Rules *rules, const Position *position, Side grid, Move move);

bool clue_covers(const Rules *rules, Area clue, Side grid, Move place);
