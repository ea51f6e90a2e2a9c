/* Coming back to a game, which another tab may since have changed or deleted. */
#pragma once

#include "play/session.h"

Action go_back, open_numbered;

/* Opens a game from the library as a visit, and introduces it. */
bool reopen_game(Session *session, GameId id);

/* Takes over the tab state, and goes where it was. Says nothing. */
bool return_to(Session *session, const TabState *tab);

/* Follows what has happened to the open game in the library, and if the board changes, says
 * so with `cause`. */
bool catch_up(Session *session, EventKind cause);

/* Opens something to play: the person's own game, or the next one if that is over. */
bool go_to_play(Session *session);
