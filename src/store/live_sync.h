/* Keeps saved live games in step with their server. The board then catches up with the library, as
 * it does after another tab's change.
 *
 * A message has the fields that the server sent (docs/live-api.md), and these from the page:
 *
 *     key, invite   from a link or a new game
 *     seat          true if that key has a seat already
 *     request       the one that this answers, as request_name gives it
 *     status        of a refusal, or 0 if nothing came
 *
 * It is always from the server that the session's connection names. */
#pragma once

#include "core/arguments.h"
#include "play/session.h"

/* Ignores a game that is not saved here. */
bool update_live_game(Session *session, ArgumentList message);

/* The same, but adds such a game. Gives its id. A message with only an "id" finds a saved game. */
bool add_live_game(Session *session, ArgumentList message, GameId *id);

/* What is to be sent next for a game. */
typedef enum { NO_REQUEST, CHECK_REQUEST, MOVE_REQUEST, PENDING_REQUEST } Request;
Request next_request(const Connection *connection, const SavedGame *game);

/* Tells that request apart from the game's earlier ones. Empty if there is none. */
ShortString request_name(const Connection *connection, const SavedGame *game);
