/* What the editor of positions shares with that of networks. */
#pragma once

#include "play/session.h"

Action plan_level, play_setup, change_first, tell_forecast;

/* Goes on with other rules as a new setup. The open one is in Your games, and undo returns to it.
 */
void leave_setup_for(Session *session, const Rules *rules);
bool return_to_last_setup(Session *session);

/* Nobody is seated at it, and it has no moves. */
bool is_setup(const Kept *game);

void plan_opponent(Kept *setup, int level);
