/* Who was winning after each move of a record, and the moves that changed it. */
#pragma once

#include "coach/advice.h"

typedef struct {
    uint8_t outlook[MAX_PLACES + 1]; /* the Outcome with best play after so many moves */
    Advice better[MAX_PLACES];       /* by ply, for the slips only */
    Move answer[MAX_PLACES];         /* the reply that takes advantage of each slip */
    int slip_count;
} Review;

bool review_game(const Rules *rules, const History *history, Cache *cache, Review *review,
                 Error *error);

/* Leaves out the first moves, such as those that set a puzzle up and were nobody's choice. */
void review_pass_over(Review *review, int plies);

/* Whether the move after `ply` moves made the result worse for its side. */
static inline bool is_slip(const Review *review, int ply) {
    return review->outlook[ply] != review->outlook[ply + 1];
}
