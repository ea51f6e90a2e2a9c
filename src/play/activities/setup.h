/* What the editor of positions shares with that of networks. */
#pragma once

#include "play/session.h"

Action plan_level, play_setup, change_first, tell_forecast;

/* Nobody is seated at it, and it has no moves. */
bool is_setup(const Kept *game);

void plan_opponent(Kept *setup, int level);
