/* Choosing among a game's own motifs, with no solver. These accept a game that has none. */
#pragma once

#include "core/coaching.h"

/* The most telling that holds for `move` and does not for `rival`, which may be NO_MOVE. */
Motif motif_for(const Rules *rules, const Position *position, Move move, Move rival);

/* What `reply` does that makes `move` a bad one. The reply may be NO_MOVE. */
Motif fault_of(const Rules *rules, const Position *position, Move move, Move reply);

/* As Coaching.forced_win. */
int forced_win_by(const Rules *rules, const Position *position, Move move);

/* The length of the opponent's shortest forced win after a move, or 0. If there is one, and `reply`
 * is not NULL, it is set to how that begins. */
int forced_loss_by(const Rules *rules, const Position *position, Move move, Move *reply);

/* The move with the most telling reason of those that allow no forced win; or NO_MOVE. */
Move safe_move(const Rules *rules, const Position *position);

/* Higher for a quicker win or a slower loss, to compare moves of one value. */
int pace_of(const Rules *rules, const Position *position, Move move, Evaluation evaluation);

/* Of the moves that keep a proven value, the one with the best pace, and then the best reason. */
Move plainest_move(const Rules *rules, const Position *position, const Valuation *valuation);

/* A threat that deserves a warning, though it cannot win in one move; or nothing. */
Motif urgent_threat(const Rules *rules, const Position *position);
