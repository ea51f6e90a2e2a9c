/* Saved games in words, for a list. */
#pragma once

#include "play/library.h"

/* "You won against Medium, 13 moves." An unfinished game ends with whose turn it is. */
void say_summary(const SavedGame *game, Text *text);

/* Who had which side, the board, and what the score makes of it. */
void say_details(const SavedGame *game, Text *text);

/* A name for its file that no other game has, without an ending. */
ShortString file_name(const SavedGame *game);

/* A numbered line for each game; for the latest ones, unless `all`. */
void say_games(const Library *library, GameId open, bool all, Text *text);
