/* The score is never stored. It is counted from saved games, deleted ones included. */
#pragma once

#include "play/library.h"

/* The side of the first player in a game's score: the person's where only one is here, and
 * otherwise side 0, so that two people at one device are counted by colour. */
Side scoring_side(const SavedGame *game);

/* Whether two games belong to one score: the same kind of game, and the same two players. */
bool same_score(const SavedGame *one, const SavedGame *another);

/* The results of all games that belong to the same score as this one. */
Score score_of(const Library *library, const SavedGame *like);

int games_in(const Score *score);

/* The score from format 1, or NULL if there is nothing in it. */
const Score *old_score_of(const Library *library, const Game *game);

/* Takes every result of one kind of game out of the score, or puts them back. */
bool score_clear(Library *library, const Game *game, bool cleared, Error *error);
