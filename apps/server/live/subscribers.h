/* Who follows each game, and which of its players are there. None of it is stored. */
#pragma once

#include <event2/http.h>

#include "live/allowance.h"
#include "live/database.h"

enum { MOST_GAMES_A_STREAM = 100 };

typedef struct Subscribers Subscribers;

/* NULL if memory ran out. */
Subscribers *subscribers_new(struct event_base *loop, Database *database, int most_streams);

/* After every connection has been closed. */
void subscribers_free(Subscribers *subscribers);

typedef struct {
    Digest id;
    Digest key_hash; /* may be empty */
} Interest;

/* Answers with a stream of these games. After a denial, the request is still to be answered. */
bool subscribers_admit(Subscribers *subscribers, struct evhttp_request *request,
                       Allowance *allowance, const Interest *interests, int count,
                       HttpError *http_error);

/* A bit for each side. */
unsigned subscribers_present(const Subscribers *subscribers, const Digest *id);

/* Counts these sides as there for a moment, while they come over to a rematch. */
void subscribers_expect(Subscribers *subscribers, const Digest *id, unsigned present);

/* Sends the game's state to its followers. */
void subscribers_tell(Subscribers *subscribers, const Hosted *game);

/* The same, for whatever the database has under an id. */
void subscribers_tell_stored(Subscribers *subscribers, const Digest *id);
