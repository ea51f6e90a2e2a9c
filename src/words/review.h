/* A review in words. */
#pragma once

#include "coach/review.h"
#include "record/record.h"

/* Why the better move at a mistake is so. */
void say_why_better(const Record *record, const Review *review, int ply, Perspective pov,
                    Text *text);

/* The mistake, what was better, and why. */
void say_mistake(const Record *record, const Review *review, int ply, Perspective pov, Text *text);

/* "the only move to win", for a move that was. */
const char *credit_phrase(const Review *review, int ply);

/* What a side can take from the game besides its mistakes: its best move, or failing any mistake,
 * how it played. */
void say_appraisal(const Record *record, const Review *review, Side side, Perspective pov,
                   Text *text);

/* The opening of a review: how things stood at the start, and how many mistakes followed. */
void say_review_summary(const Record *record, const Review *review, Perspective pov, Text *text);

/* The close of a review: the result, or how things stand. */
void say_review_ending(const Record *record, const Review *review, Perspective pov, Text *text);

/* The last few mistakes, or all of them. */
void say_mistakes(const Record *record, const Review *review, bool all, Perspective pov,
                  Text *text);
