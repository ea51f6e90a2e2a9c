/* Live games in the library. One is its server's address and its id, and has one entry. Its family
 * follows from that id, and is shared by its downloads and by the game that goes on by links. */
#pragma once

#include "core/calendar.h"
#include "play/library.h"

/* Whether it has been idle for longer than a server keeps a game. */
static inline bool is_forgotten(const Kept *game, int64_t now) {
    return game->changed < now - 180 * (int64_t)DAY_MS;
}

uint64_t live_family(const Token *id);

/* The entry of a live game, which may be a deleted one; or NULL. An empty address matches any. */
const Kept *find_live(const Library *library, const Token *id, const Address *server);

/* The same for a game's rematch. */
const Kept *find_rematch(const Library *library, const Kept *game);

/* The first id of a family under which nothing is stored. */
GameId free_id(const Library *library, uint64_t family);

/* A player's live game as one by links, and a watcher's as one for two people. It borrows. */
Kept without_server(const Kept *game);

/* Makes a live game one by links, under the same id. Its key stays in a deleted entry, so that the
 * live game comes back if its server does. */
bool leave_server(Library *library, GameId id, Error *error);
