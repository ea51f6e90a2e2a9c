/* A session with its events put into words: what the front ends talk to. A change is
 *
 *     bool changed = controller_begin(controller) && any_change(controller->session, ...);
 *     controller_end(controller, changed);
 *
 * and counts only if its reply could be written too. */
#pragma once

#include "play/session.h"
#include "words/reply.h"

typedef struct {
    Session *session;
    Reply reply;
    Error refusal;
    bool refused;
    Text heard; /* for `repeat`: the latest reply, with the computer's answer to it */
    enum { HEARD_WHOLE, HEARD_PART, HEARD_REFUSAL } heard_state;
} Controller;

/* It has no game until a change opens one. NULL if memory ran out. */
Controller *controller_new(uint64_t id_seed);
void controller_free(Controller *controller);

bool controller_begin(Controller *controller);
bool controller_end(Controller *controller, bool succeeded);

/* What the latest change had to say, which after a refusal is its cause. */
const char *controller_reply(const Controller *controller);

/* The usual changes. */

/* Takes over the game, opens it and introduces it. */
bool controller_open(Controller *controller, SavedGame game);
bool controller_type(Controller *controller, const char *line);

/* Runs lines from a dialog of choices, one to a line of text, as one change with one reply. */
bool controller_choose(Controller *controller, const char *lines);
bool controller_accept(Controller *controller, const Answer *answer);
