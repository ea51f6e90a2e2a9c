/* Even starts. A game that is marked `even` passes the mark to those that follow it, and each is
 * given the start that suits its own opponent and starter. */
#pragma once

#include "play/saved_game.h"

/* The level whose finding serves against an opponent. Two people get a rule of thumb's. */
int even_level(const Rules *rules, int opponent);

/* Sets the even start against an opponent, or leaves the rules alone and says why there is none. */
bool find_even_start(Rules *rules, int opponent, Side first, Error *error);

/* Marks a game with no moves, and gives it its start. Without one it gets the empty board. */
bool start_evenly(SavedGame *game, Error *error);
