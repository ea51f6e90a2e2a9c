/* The list of games. Only src/registry.c names them. */
#pragma once

#include "core/game.h"

/* The game at `index`, from 0, or NULL past the last. */
const Game *game_at(int index);

/* Finds a game by its id or its title, in simplified text. */
bool find_game(const char *simplified, const Game **game, Error *error);
