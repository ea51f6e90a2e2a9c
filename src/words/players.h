/* Who plays a game, and whose turn it is. */
#pragma once

#include "play/session.h"
#include "words/reply.h"

/* "You", "Your friend", a name or a level's title; failing those, the side's name. */
Name player_title(const Kept *game, Side side);

/* The same for a narrow place. */
Name player_label(const Kept *game, Side side);

/* The same within a sentence. */
Name player_phrase(const Kept *game, Side side);

/* "Your turn", "Blue's turn", "You win": a few words with no full stop. */
Name turn_phrase(const Session *session, Voice voice);

/* A review is for both of two people, so neither is "you". */
Voice review_voice(const Session *session);

void say_players(const Kept *game, Reply *reply);
