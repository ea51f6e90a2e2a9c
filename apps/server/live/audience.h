/* Who follows each game, and which of its players are there. None of it is stored. */
#pragma once

#include <event2/http.h>

#include "live/allowance.h"
#include "live/database.h"

enum { MOST_GAMES_A_STREAM = 100 };

typedef struct Audience Audience;

/* NULL if memory ran out. */
Audience *audience_new(struct event_base *loop, Database *database, int most_streams);

/* After every connection has been closed. */
void audience_free(Audience *audience);

typedef struct {
    Digest id;
    Digest key_hash; /* may be empty */
} Interest;

/* Answers with a stream of these games. After a denial, the request is still to be answered. */
bool audience_admit(Audience *audience, struct evhttp_request *request, Allowance *allowance,
                    const Interest *interests, int count, Denial *denial);

/* A bit for each side. */
unsigned audience_present(const Audience *audience, const Digest *id);

/* Counts these sides as there for a moment, while they come over to a rematch. */
void audience_expect(Audience *audience, const Digest *id, unsigned present);

/* Sends the game's state to its followers. */
void audience_tell(Audience *audience, const Hosted *game);

/* The same, for whatever the database has under an id. */
void audience_tell_stored(Audience *audience, const Digest *id);
