/* The moves of a review that are worth a stop, with the one that mattered most first. */
#pragma once

#include "coach/review.h"

typedef struct {
    int count;
    uint16_t plies[MAX_PLACES];
} Tips;

/* For `learner`, or if that is NOBODY, for both sides. They get their mistakes, the plainest first,
 * and then their best move. One who has won, or is sure to with best play, begins instead with the
 * slip that allowed it and their best move. */
Tips list_tips(const Review *review, Side learner, Outcome result);

/* The ply of the learner's best move, or -1. A move by the pairing counts whoever made it. */
int best_move_of(const Review *review, Side learner);

/* The tip's place from 0, or -1 if there is none at that ply. */
int tip_at(const Tips *tips, int ply);
