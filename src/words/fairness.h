/* Handicap boards and even starts. */
#pragma once

#include "play/kept.h"

/* Who has the shorter way on a board that favours a side. */
void say_handicap(const Rules *rules, Text *text);

/* What an even start is, against any opponent. */
void say_even_offer(const Rules *rules, Text *text);

/* How a game on such a board, or one marked `even`, begins. */
void say_fairness(const Kept *game, Text *text);
