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
 *
 * It all comes from the server that the session's connection names. */
#pragma once

#include "play/session.h"

bool hear_news(Session *session, const char *news);

/* The same, but a game that is not kept yet is added. Gives its id. News with only an id finds a
 * game that is kept. */
bool add_live_game(Session *session, const char *news, GameId *id);

/* What is to be sent next for a game. */
typedef enum { NO_REQUEST, CHECK_REQUEST, MOVE_REQUEST, PENDING_REQUEST } Request;
Request next_request(const Connection *connection, const SavedGame *game);

/* Tells that request apart from the game's earlier ones. Empty if there is none. */
ShortString request_name(const Connection *connection, const SavedGame *game);
