/* The levels follow Crossways', with a smallest cut for Blue's shortest way. */
#pragma once

#include "core/player.h"

extern const Players switching_players;
