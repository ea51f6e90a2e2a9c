/* Starts at size 5 that are even when a level plays itself. */
#pragma once

#include "core/game.h"

/* As Boards' even_start. */
bool crossways_even_start(Rules *rules, int level, Side first, Error *error);
