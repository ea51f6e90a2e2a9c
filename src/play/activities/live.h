/* Games on a server: one that the person plays, and one that they watch or are invited to. */
#pragma once

#include "play/live_games.h"

extern const Activity live_activity, spectator_activity;
