/* What a server says of a live game, taken into the library. The board then catches up, as it does
 * with another tab.
 *
 * News is fields, a form feed, and the record or the error. The fields are the API's, with "-"
 * between the names of nested ones, 1 or 0 for true or false, and names in hex. The front end adds:
 *
 *     key, invite   from a link or a new game
 *     seat          1 if that key has a seat already
 *     request       the one that this answers, as request_name gives it
 *     status        of a refusal, or 0 if nothing came
 *     afresh        1 if it must be believed, even if it seems out of date */
#pragma once

#include "play/session.h"

bool hear_news(Session *session, const char *news);

/* The same, but a game that is not kept yet is added. Gives its id. News with only an id finds a
 * game that is kept. */
bool add_live_game(Session *session, const char *news, GameId *id);

/* Names what the server has yet to hear of a game: its move, or else its errand. Empty if none. */
Name request_name(const Kept *game);
