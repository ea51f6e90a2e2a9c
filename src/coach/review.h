/* How a game stood after each move, its mistakes, and the moves that deserve credit.
 *
 * Only a slip is a proven mistake: the most that it left is below the least that was there. The
 * others are estimates: a doubtful move, by the search's chances; a costly one, by playouts; or
 * failing those, a missed block. */
#pragma once

#include "coach/advice.h"
#include "coach/chances.h"
#include "coach/slices.h"

typedef struct {
    Side first;
    Evaluation standing[MAX_PLACES + 1]; /* for the side to move after so many moves */
    Advice better[MAX_PLACES];           /* by ply, for the mistakes only */
    Move answer[MAX_PLACES];             /* the reply that takes advantage of each slip */
    bool doubtful[MAX_PLACES];
    bool only[MAX_PLACES]; /* of several moves, it alone kept a win or a draw */
    int slip_count;
    int doubtful_count;
    bool exact;       /* every standing is proven */
    Chances chances;  /* of a side that made no slip, and did not win */
    int missed_block; /* the loser's last, if the playouts found nothing to say; or -1 */
} Review;

/* Goes backward, since what is proven late in a game helps earlier. Between slices the review is
 * true of the moves that it has reached, and says nothing of the rest.
 *
 * It passes over the first `base` moves, such as those that set a puzzle up and were nobody's
 * choice. `work` is for find_costly_moves. */
bool review_slice(const Rules *rules, const History *history, int base, int work, Cache *cache,
                  Slices *slices, Review *review, Error *error);

/* All the slices. */
bool review_game(const Rules *rules, const History *history, int base, int work, Cache *cache,
                 Review *review, Error *error);

static inline Evaluation standing_for(const Review *review, int plies, Side side) {
    bool to_move = (review->first + plies) % 2 == side;
    return to_move ? review->standing[plies] : opposite(review->standing[plies]);
}

/* The result of best play after so many moves, or ONGOING if that is not proven. */
static inline Outcome outlook_after(const Review *review, int plies) {
    return outcome_of_value(value_of(review->standing[plies]), (review->first + plies) % 2);
}

/* These are about the move after `ply` moves. */

/* What it left for the side that made it. */
static inline Evaluation left_by(const Review *review, int ply) {
    return opposite(review->standing[ply + 1]);
}

static inline bool is_slip(const Review *review, int ply) {
    return is_proven_worse(left_by(review, ply), review->standing[ply]);
}

/* NULL if it was not costly. */
const CostlyMove *costly_move_at(const Review *review, int ply);

static inline bool is_mistake(const Review *review, int ply) {
    return is_slip(review, ply) || review->doubtful[ply] || costly_move_at(review, ply) ||
           ply == review->missed_block;
}

/* How a move fares that is tried in place of another. */
typedef struct {
    Evaluation evaluation; /* for the side that made the move */
    bool blocks;           /* as blocks_way */
    int percent;           /* its share of the playouts, if any were asked for */
    bool reply_wins;       /* at once */
    bool reply_tells;      /* it takes the very place that the move should have */
    Move reply;            /* the best one; NO_MOVE if the move ends the game */
} Trial;

/* Whether another move puts a mistake right. */
bool mends_mistake(const Review *review, int ply, Move move, const Trial *trial);
