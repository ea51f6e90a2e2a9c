/* Who was winning after each move of a record, the mistakes, and the moves that deserve credit. A
 * mistake is a slip, which changed the exact result, a move that was costly in practice, or failing
 * those, a missed block. */
#pragma once

#include "coach/advice.h"
#include "coach/chances.h"

typedef struct {
    uint8_t outlook[MAX_PLACES + 1]; /* the Outcome with best play after so many moves */
    Advice better[MAX_PLACES];       /* by ply, for the mistakes only */
    Move answer[MAX_PLACES];         /* the reply that takes advantage of each slip */
    bool only[MAX_PLACES];           /* of several moves, it alone kept a win or a draw */
    int slip_count;
    Chances chances;  /* of a side that made no slip, and did not win */
    int missed_block; /* the loser's last, if the playouts found nothing to say; or -1 */
} Review;

/* Passes over the first `base` moves, such as those that set a puzzle up and were nobody's choice.
 * `work` is for find_costly_moves. */
bool review_game(const Rules *rules, const History *history, int base, int work, Cache *cache,
                 Review *review, Error *error);

/* These are about the move after `ply` moves. */

static inline bool is_slip(const Review *review, int ply) {
    return review->outlook[ply] != review->outlook[ply + 1];
}

/* NULL if it was not costly. */
const CostlyMove *costly_move_at(const Review *review, int ply);

static inline bool is_mistake(const Review *review, int ply) {
    return is_slip(review, ply) || costly_move_at(review, ply) || ply == review->missed_block;
}

/* How a move fares that is tried in place of another. */
typedef struct {
    Value value;      /* for the side that made the move */
    bool blocks;      /* as blocks_way */
    int percent;      /* its share of the playouts, if any were asked for */
    bool reply_wins;  /* at once */
    bool reply_tells; /* it takes the very place that the move should have */
    Move reply;       /* the best one; NO_MOVE if the move ends the game */
} Trial;

/* Whether another move puts a mistake right. */
bool mends_mistake(const Review *review, int ply, Move move, const Trial *trial);
