/* A review in words. */
#pragma once

#include "coach/review.h"
#include "record/record.h"

/* The slip, what was better, and why. */
void say_slip(const Record *record, const Review *review, int ply, Voice voice, Text *text);

/* The opening of a review: how things stood at the start, and how many slips followed. */
void say_review_summary(const Record *record, const Review *review, Voice voice, Text *text);

/* The close of a review: the result, or how things stand. */
void say_review_ending(const Record *record, const Review *review, Voice voice, Text *text);

/* What follows the summary, with how to go back to the last slip. */
void say_slips(const Record *record, const Review *review, bool every_slip, Voice voice,
               Text *text);
