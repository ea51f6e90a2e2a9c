/* A review in words. */
#pragma once

#include "coach/tips.h"
#include "record/record.h"

/* Whose chances are told and drawn: the listener's, unless the review is for both sides. */
static inline Side chances_side(Perspective pov) {
    return pov.personal ? pov.listener : 0;
}

/* Why the better move at a mistake is so. */
void say_why_better(const Record *record, const Review *review, int ply, Perspective pov,
                    Text *text);

/* The mistake, what was better, and why. */
void say_mistake(const Record *record, const Review *review, int ply, Perspective pov, Text *text);

/* What was good about a move whose verdict is good. */
void say_credit(const Record *record, const Review *review, int ply, Perspective pov, Text *text);

/* What a side can take from the game besides its mistakes: its best move, or failing any mistake,
 * how it played. */
void say_appraisal(const Record *record, const Review *review, Side side, Perspective pov,
                   Text *text);

/* The opening of a review: how things stood at the start, and how many mistakes followed. */
void say_review_summary(const Record *record, const Review *review, Perspective pov, Text *text);

/* The close of a review: the result, or how things stand. */
void say_review_ending(const Record *record, const Review *review, Perspective pov, Text *text);

/* The shape of a side's chances, and with `all`, every point of them. */
void say_curve(const Record *record, const Review *review, Side side, bool all, Perspective pov,
               Text *text);

typedef enum { NO_ANSWERS, CHIEF_MISTAKES, EVERY_MISTAKE } Detail;

/* All the mistakes, or a few: those among the tips, and then the latest. */
void say_mistakes(const Record *record, const Review *review, const Tips *tips, Detail detail,
                  Perspective pov, Text *text);
