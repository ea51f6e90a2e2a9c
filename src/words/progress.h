/* The person's progress in words: their place on the ladder, the streak and their mistakes. */
#pragma once

#include "play/ladder.h"
#include "play/mistakes.h"
#include "words/narration.h"

void say_place(const Game *game, const Feats *feats, Text *text);
void say_daily_streak(const Session *session, Text *text);

/* The verdict, and then the counts that it rests on. */
const char *trend_sentence(const Mistakes *mistakes);
void say_trend_totals(const Mistakes *mistakes, Text *text);

/* The count of each game, for a listener. Nothing if there is no game. */
void say_each_count(const Mistakes *mistakes, Text *text);

/* All of it, and then each rung. */
Report report_ladder;
