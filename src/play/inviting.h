/* Planning a game with a friend elsewhere, to be played live or by links. */
#pragma once

#include "play/session.h"

typedef struct {
    Rules rules;
    Side own;
    Side first;
} Plan;

/* The board that the person has been playing on or designing, with them to start. */
Plan usual_plan(const Session *session);

/* Changes that by lines such as "size 7", "side blue" and "first red". */
bool read_plan(const Session *session, const char *lines, Plan *plan, Error *error);

/* Opens and keeps a game by links. The person is called what the host says. */
bool invite_by_link(Session *session, const Plan *plan);
