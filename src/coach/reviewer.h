/* What the stages of a review share. Only they include this. */
#pragma once

#include "coach/review.h"

typedef struct {
    const Rules *rules;
    const History *history;
    int work;
    Cache *cache;
    Review *review;
    Error *error;
} Reviewer;

/* Blames a move, and names a better one that is worth what the position was. */
static inline void blame(Review *review, int ply, Verdict verdict, Move better) {
    review->verdict[ply] = (uint8_t)verdict;
    review->better[ply] =
        (Advice){side_after(review, ply), better, .evaluation = review->standing[ply]};
}

/* verdicts.c */

/* Wins, blocks and double threats, made or missed. */
void judge_tactics(const Reviewer *r);

/* If the loser has no mistake yet, blames the last block that the shallow level would have made. */
bool find_way_left_open(const Reviewer *r);

/* chances.c */

/* Adds a point to the curve, unless the work has run out. Later positions must come first. */
bool add_chance(const Reviewer *r, int plies);

/* Looks for a better move at the curve's next worst drop. */
bool study_next_drop(const Reviewer *r);
