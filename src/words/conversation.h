/* A session with its events put into words: what the front ends talk to. A change is
 *
 *     conversation_end(talk, conversation_begin(talk) && any_change(&talk->session, ...))
 *
 * and counts only if its reply could be written too. */
#pragma once

#include "play/session.h"
#include "words/reply.h"

typedef struct {
    Session session;
    Reply reply;
    Error refusal;
    bool refused;
    Text heard; /* for `repeat`: the latest reply, with the computer's answer to it */
    enum { HEARD_WHOLE, HEARD_PART, HEARD_REFUSAL } heard_state;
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

/* Runs lines from a sheet of choices, one to a line of text, as one change with one reply. */
bool conversation_choose(Conversation *talk, const char *lines);
bool conversation_accept(Conversation *talk, const Answer *answer);
