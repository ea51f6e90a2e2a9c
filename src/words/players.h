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
ShortString turn_phrase(const Session *session, Perspective pov);

/* A review is for both of two people, so neither is "you". */
Perspective review_perspective(const Session *session);

void say_players(const SavedGame *game, Reply *reply);
