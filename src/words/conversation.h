/* A session with its events put into words: what the front ends talk to. A change is
 *
 *     conversation_end(talk, conversation_begin(talk) && any_change(&talk->session, ...))
 *
 * and counts only if its reply could be written too. */
#pragma once

#include "play/session.h"

typedef struct {
    Session session;
    Text reply;
    Error refusal;
    bool refused;
} Conversation;

/* It has no game until a change opens one. NULL if memory ran out. */
Conversation *conversation_new(uint64_t id_seed);
void conversation_free(Conversation *talk);

bool conversation_begin(Conversation *talk);
bool conversation_end(Conversation *talk, bool succeeded);

/* What the latest change had to say, which after a refusal is its cause. */
const char *conversation_reply(const Conversation *talk);

/* The usual changes. */

/* Takes over the game, opens it and introduces it. */
bool conversation_open(Conversation *talk, Kept game);
bool conversation_type(Conversation *talk, const char *line);
bool conversation_accept(Conversation *talk, const Answer *answer);
