/* How a game stood after each move, its mistakes, and the moves that deserve credit. */
#pragma once

#include "coach/advice.h"
#include "coach/playouts.h"
#include "coach/slices.h"

/* What there is to say of a move. Only a slip is proven to make the result worse, and a plainer
 * mistake may be a slip as well. */
typedef enum {
    NO_VERDICT,

    /* Good moves, the most creditable last. */
    WINNING_MOVE,
    GOOD_BLOCK,
    STRONG_MOVE, /* the chances rose */
    TWO_THREATS,
    ONLY_MOVE,
    KEPT_PAIRING,

    /* Mistakes, the plainest last. */
    LEFT_WAY_OPEN, /* the loser's last missed chance to lengthen the opponent's way */
    COSTLY,        /* by playouts */
    DOUBTFUL,      /* by the search's estimates */
    SLIP,          /* the most that it left is below the least that was there */
    ALLOWED_WIN,   /* no slip, but it allowed a short forced win, and another move would not */
    MISSED_BLOCK,
    MISSED_WIN,
    LEFT_PAIRING,
} Verdict;

typedef struct {
    Side first;
    int base;  /* moves that were nobody's choice, such as those that set a puzzle up */
    int count; /* of all the moves */
    int slip_count;
    bool exact; /* every standing is proven */

    /* After so many moves. */
    Evaluation standing[MAX_PLACES + 1]; /* for the side to move */
    int8_t chance[MAX_PLACES + 1];       /* the first side's, or NO_CHANCE */

    /* By ply. */
    uint8_t verdict[MAX_PLACES];
    bool only[MAX_PLACES];            /* of several moves, it alone kept a win or a draw */
    Advice better[MAX_PLACES];        /* for a mistake */
    int8_t better_chance[MAX_PLACES]; /* for a costly move */
    Move answer[MAX_PLACES];          /* the reply that takes advantage of a slip, or is allowed */
    bool forced[MAX_PLACES];          /* that reply begins a forced win, as in Coaching */

    /* How far the playouts have got. */
    int spent;
    int last_drop;
} Review;

/* Goes backward, since what is proven late in a game helps earlier. Between slices the review is
 * true of the moves that it has reached, and says nothing of the rest.
 *
 * `work` is as in playouts.h. With none, it finds only what the search can tell. */
bool review_slice(const Rules *rules, const History *history, int base, int work, Cache *cache,
                  Slices *slices, Review *review, Error *error);

/* All the slices. */
bool review_game(const Rules *rules, const History *history, int base, int work, Cache *cache,
                 Review *review, Error *error);

/* Judges a finished review's moves again, for a game in which side 0 was to follow the pairing. */
void judge_by_pairing(const Rules *rules, const History *history, Review *review);

static inline Side side_after(const Review *review, int plies) {
    return (review->first + plies) % 2;
}

static inline Evaluation standing_for(const Review *review, int plies, Side side) {
    Evaluation standing = review->standing[plies];
    return side_after(review, plies) == side ? standing : opposite(standing);
}

/* The result of best play after so many moves, or ONGOING if that is not proven. */
static inline Outcome outlook_after(const Review *review, int plies) {
    return outcome_of_value(value_of(review->standing[plies]), side_after(review, plies));
}

/* A percentage, or NO_CHANCE: by playouts in an exact review, and otherwise by the search. */
static inline int chance_after(const Review *review, int plies, Side side) {
    int chance = (int)review->chance[plies];
    return chance == NO_CHANCE || side == 0 ? chance : 100 - chance;
}

/* These are about the move after `ply` moves. */

/* What it left for the side that made it. */
static inline Evaluation left_by(const Review *review, int ply) {
    return opposite(review->standing[ply + 1]);
}

/* How far a side's chance fell with it; 0 if that is not known. */
static inline int drop_for(const Review *review, int ply, Side side) {
    int before = chance_after(review, ply, side);
    int after = chance_after(review, ply + 1, side);
    return before == NO_CHANCE || after == NO_CHANCE ? 0 : before - after;
}

static inline int drop_at(const Review *review, int ply) {
    return drop_for(review, ply, side_after(review, ply));
}

static inline bool is_slip(const Review *review, int ply) {
    return is_proven_worse(left_by(review, ply), review->standing[ply]);
}

/* This also accepts the end of the game, where there is no move. */
static inline Verdict verdict_at(const Review *review, int ply) {
    return ply < review->count ? (Verdict)review->verdict[ply] : NO_VERDICT;
}

static inline bool is_mistake(const Review *review, int ply) {
    return verdict_at(review, ply) >= LEFT_WAY_OPEN;
}

/* Why a mistake was one, if the game can show that. `position` is the one in which it was made. */
static inline Motif fault_at(const Rules *rules, const Position *position, const History *history,
                             const Review *review, int ply) {
    Verdict verdict = verdict_at(review, ply);
    bool answered = verdict == SLIP || verdict == ALLOWED_WIN ||
                    (verdict == DOUBTFUL && value_of(left_by(review, ply)) == LOSS);
    return answered ? fault_of(rules, position, history->moves[ply], review->answer[ply])
                    : (Motif){0};
}

/* How a move fares that is tried in place of another. */
typedef struct {
    Evaluation evaluation; /* for the side that made the move */
    bool blocks;           /* as blocks_way */
    int percent;           /* from measure_move */
    Move reply;            /* the best one; NO_MOVE if the move ends the game */
    bool allows_win;       /* as forced_loss_by */
} Trial;

/* The mover's chance after a move, or NO_CHANCE. */
bool measure_move(const Rules *rules, Position position, Move move, int work, Cache *cache,
                  int *percent, Error *error);

/* Whether another move puts a mistake right. */
bool mends_mistake(const Review *review, int ply, Move move, const Trial *trial);
