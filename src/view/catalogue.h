/* The games, for the first screen and the help pages. */
#pragma once

#include "core/game.h"

void write_catalogue(Text *json);
void write_help(const Game *game, Text *json);
