/* Who plays a game, and whose turn it is. */
#pragma once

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
