/* Coming back to a game, which another tab may since have changed or deleted. */
#pragma once

#include "play/mode.h"

Action go_back, open_numbered;

/* The button for `back`. It has no label if there is nowhere to go. */
Button way_back(const Session *session);

/* Opens a game from the library as a visit, and introduces it. */
bool reopen_game(Session *session, GameId id);

/* Takes over the tab state, and goes where it was. Says nothing. */
bool return_to(Session *session, const TabState *tab);

/* Follows what has happened to the open game in the library, and if the board changes, says
 * so with `cause`. */
bool catch_up(Session *session, EventKind cause);

/* The first screen's Play. It returns to the latest game if that is unfinished, counts and is on a
 * listed board. Otherwise it starts such a game. */
bool go_to_play(Session *session);
