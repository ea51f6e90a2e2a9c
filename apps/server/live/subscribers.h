/* Who follows each game and room, and which of its players are present. None of it is stored. */
#pragma once

#include <event2/http.h>

#include "live/database.h"
#include "live/quota.h"
#include "rooms/room.h"

enum { MOST_GAMES_A_STREAM = 200 };

typedef struct Subscribers Subscribers;

/* NULL if memory ran out. */
Subscribers *subscribers_new(struct event_base *loop, Database *database, int most_streams);

/* After every connection has been closed. */
void subscribers_free(Subscribers *subscribers);

/* A game to follow, and the key that may hold a seat in it; or a room, and a key to that. */
typedef struct {
    Digest id;
    Digest key_hash; /* may be empty */
} FollowedGame;

/* Answers with a stream of these games. After a failure, the caller must still answer. */
bool subscribers_add(Subscribers *subscribers, struct evhttp_request *request, Quota *quota,
                     const FollowedGame *followed, int count, HttpError *error);

/* A bit for each side that is present. */
unsigned subscribers_present(const Subscribers *subscribers, const Digest *id);

/* Counts these sides as present for a moment, while they move to a rematch. */
void subscribers_expect(Subscribers *subscribers, const Digest *id, unsigned present);

/* Sends the game's state to its subscribers. */
void subscribers_publish(Subscribers *subscribers, const ServerGame *game);

void subscribers_publish_room(Subscribers *subscribers, const Room *room);

/* The same, for whatever the database has under an id. */
void subscribers_publish_stored(Subscribers *subscribers, const Digest *id);
