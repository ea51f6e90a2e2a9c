/* Games that come into a session from files and links, and go out as links. */
#pragma once

#include "play/session.h"

/* Gives a game from a file the times and the id that it lacks. The id follows from its text, so
 * that importing it again adds nothing. */
bool identify_imported(const Session *session, SavedGame *game, Error *error);

/* Saves a game that came from outside, and opens it. Takes it over. */
bool open_imported(Session *session, SavedGame game, bool visiting);

bool open_link(Session *session, const char *fragment);

/* Notes that the open game may now be sent to a friend. */
bool offer_game(Session *session);

/* Whether the open game is one in play on this site's server, so that its link is for watching. */
bool is_watchable(const Session *session);

void write_link(const Session *session, Text *fragment);

/* The link by which anyone can watch a live game. An invitation or a key may follow it. */
void write_live_link(const SavedGame *game, Text *fragment);
