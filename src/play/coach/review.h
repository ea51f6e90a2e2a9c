/* Who was winning after each move of a record, and the moves that changed it. */
#pragma once

#include "play/coach/advice.h"
#include "play/record/record.h"

typedef struct {
    uint8_t outlook[MAX_PLACES + 1]; /* the Outcome with best play after so many moves */
    Advice better[MAX_PLACES];       /* by ply, for the slips only */
    Move answer[MAX_PLACES];         /* the reply that takes advantage of each slip */
    int slip_count;
} Review;

bool review_record(const Record *record, Cache *cache, Review *review, Error *error);

/* Whether the move after `ply` moves made the result worse for its side. */
static inline bool is_slip(const Review *review, int ply) {
    return review->outlook[ply] != review->outlook[ply + 1];
}

/* The slip, what was better, and why. */
void say_slip(const Record *record, const Review *review, int ply, Voice voice, Text *text);

/* The opening of a review: how things stood at the start, and how many slips followed. */
void say_review_summary(const Record *record, const Review *review, Voice voice, Text *text);

/* The close of a review: the result, or how things stand. */
void say_review_ending(const Record *record, const Review *review, Voice voice, Text *text);
