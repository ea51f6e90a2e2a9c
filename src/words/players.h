/* Who plays a game, and whose turn it is. */
#pragma once

#include "play/saved_game.h"
#include "play/session.h"
#include "words/reply.h"

/* "You", "Your friend", a name or a level's title; failing those, the side's name. */
ShortString player_title(const SavedGame *game, Side side);

/* The same for a narrow place. */
ShortString player_label(const SavedGame *game, Side side);

/* The same within a sentence. */
ShortString player_phrase(const SavedGame *game, Side side);

/* "Your turn", "Blue's turn", "You win": a few words with no full stop. */
ShortString turn_phrase(const SavedGame *game, const Position *position, Perspective pov);

void say_players(const SavedGame *game, Reply *reply);

/* fairness.c */

/* Who has the shorter way on a board that favours a side. */
void say_handicap(const Rules *rules, Text *text);

/* What an even start is, against any opponent. */
void say_even_offer(const Rules *rules, Text *text);

/* Where an even start's lines are, for a listener. */
void say_even_lines(const SavedGame *game, Reply *reply);

/* How a game on such a board, or one marked `even`, begins. */
void say_fairness(const SavedGame *game, Reply *reply);
