/* Saving over a file without losing what somebody wrote in it. */
#pragma once

#include "input.h"
#include "play/saved_game.h"

/* Writes `bytes`, which hold `game`, or a backup if that is NULL. A person is asked before anything
 * but an earlier state of the game is replaced. A script is not, but a record with other text, or
 * with further games, is first given another name, which is added to `said`. */
bool replace_with_care(Input *input, const char *path, const SavedGame *game, const Text *bytes,
                       Text *said, Error *error);
