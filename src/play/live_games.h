/* Live games in the library. One is its server's address and its id, and has one entry. Its family
 * follows from that id, and is shared by its downloads and by the game that goes on by links. */
#pragma once

#include "core/calendar.h"
#include "play/session.h"

/* Whether it has been idle for longer than a server keeps a game. */
static inline bool is_forgotten(const SavedGame *game, int64_t now) {
    return game->changed < now - 180 * (int64_t)DAY_MS;
}

uint64_t live_family(const Token *id);

/* The entry of a live game, which may be a deleted one; or NULL. An empty address matches any. */
const SavedGame *find_live(const Library *library, const Token *id, const Address *server);

/* The same for a game's rematch. */
const SavedGame *find_rematch(const Library *library, const SavedGame *game);

/* The game that went on by links from a live one, which may be a deleted one; or NULL. */
const SavedGame *find_sequel(const Library *library, uint64_t family);

/* The first id of a family under which nothing is stored. */
GameId free_id(const Library *library, uint64_t family);

/* Whether the person could still accept an invitation to it. */
bool is_invited(const SavedGame *game);

/* What the friend has asked, and the person has yet to answer. */
Proposal proposal_to_answer(const SavedGame *game);

/* What the person has asked, or is about to. */
Proposal own_proposal(const SavedGame *game);

/* Of the friend, or for a spectator, of side 1. */
Presence presence_in(const Session *session, const SavedGame *game);

/* Of the open game. */
ClockReading clock_of(const Session *session);

/* Whether the person's own is. */
bool is_clock_running_for(const Session *session, const SavedGame *game);

/* Milliseconds until the person should be warned of low time; negative if that is not coming. */
int64_t time_to_warning(const Session *session);

/* Whether the friend has left the open game for so long that the person may end it. */
bool may_claim(const Session *session);

/* Whether the person has invited someone, and nobody has accepted. */
bool awaits_friend(const SavedGame *game);

/* Whether a game that its server has not ended could go on by links, as that server cannot help. */
bool may_leave_server(const Session *session, const SavedGame *game);

/* As it is by a server that has no room for another game. */
bool is_rematch_refused(const Session *session, const SavedGame *game);

/* A player's live game as one by links, and a watcher's as one for two people. It borrows. */
SavedGame without_server(const SavedGame *game);

/* Makes a live game one by links, under the same id. Its key stays in a deleted entry, so that the
 * live game comes back if its server does. */
bool leave_server(Library *library, GameId id, Error *error);
