/* Why a move is good, as a player would put it. Each reason can be seen on the board, and finding
 * one needs no search. */
#pragma once

#include "coach/motif.h"

/* The most telling first. A "way" is a set of open places that would win. */
typedef enum {
    WINS_AT_ONCE,
    BLOCKS_A_WIN,
    MAKES_TWO_THREATS,
    LENGTHENS_THEIR_WAY,
    OPENS_TWO_WAYS, /* it shortens the mover's way, and leaves two that share no place */
    SHORTENS_OWN_WAY,
    BLOCKS_ONE_WAY, /* of the opponent's shortest, though another is as short */
    QUIET,          /* good for a reason that lies deeper */
} Tactic;

typedef struct {
    Tactic tactic;
    Side side;   /* whose way or ways it is about */
    int needed;  /* by that side after the move; 0 if it has won, or no longer can */
    bool shared; /* it holds for the rival too */
    int count;
    Move places[MAX_PLACES]; /* of the ways, one after the other, without the move itself */
    Motif motif;             /* takes the place of the ways, in a game that has its own reasons */
} Reason;

static inline bool has_reason(const Reason *reason) {
    return reason->tactic != QUIET || reason->motif.kind != NO_MOTIF;
}

/* One of the first three tactics, or QUIET. */
Tactic tactic_of(const Rules *rules, const Position *position, Move move);

/* The win at once that `move` passes over, or else the block; or NO_MOVE. Against two threats no
 * block would do, so none is missed. */
Move missed_move(const Rules *rules, const Position *position, Move move);

/* Whether the opponent needs more moves to win after it than before. */
bool blocks_way(const Rules *rules, const Position *position, Move move);

/* The first reason that holds for `move` and does not for `rival`, which may be NO_MOVE.
 * Failing that, the first about ways that holds for both. */
void find_reason(const Rules *rules, const Position *position, Move move, Move rival,
                 Reason *reason);
