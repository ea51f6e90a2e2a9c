/* Who plays a game, whose turn it is, and any handicap or even start. */
#pragma once

#include "words/narration.h"

/* "You", "Your friend", a name or a level's title; failing those, the side's name. */
ShortString player_title(const SavedGame *game, Side side);

/* The same for a narrow place. */
ShortString player_label(const SavedGame *game, Side side);

/* The same within a sentence. */
ShortString player_phrase(const SavedGame *game, Side side);

/* "Your turn", "Blue's turn", "You win": a few words with no full stop. */
ShortString turn_phrase(const SavedGame *game, const Position *position, Perspective pov);

/* Who has the shorter way on a board that favours a side. */
void say_handicap(const Rules *rules, Text *text);

/* What an even start is, against any opponent. */
void say_even_offer(const Rules *rules, Text *text);

/* Who plays which side, and where an even start's lines are. */
Tell tell_players, tell_even_lines;

/* The greeting for the eye: the goal of whoever is here. */
Tell caption_goal;

/* How a side came to lose a game that was not finished on the board. */
void say_concession(const Record *record, const char *loser, Text *text);
