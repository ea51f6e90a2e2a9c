/* Handicap boards and even starts. */
#pragma once

#include "play/saved_game.h"
#include "words/reply.h"

/* Who has the shorter way on a board that favours a side. */
void say_handicap(const Rules *rules, Text *text);

/* What an even start is, against any opponent. */
void say_even_offer(const Rules *rules, Text *text);

/* Where an even start's lines are, for a listener. */
void say_even_lines(const SavedGame *game, Reply *reply);

/* How a game on such a board, or one marked `even`, begins. */
void say_fairness(const SavedGame *game, Reply *reply);
