/* Saved games in words, for a list. */
#pragma once

#include "words/narration.h"

/* "You won against Medium, 13 moves." An unfinished game ends with whose turn it is. */
void say_summary(const SavedGame *game, Text *text);

/* Who had which side, the board, and what the score makes of it. */
void say_details(const SavedGame *game, Text *text);

/* A name for its file that no other game has, without an ending. */
ShortString file_name(const SavedGame *game);

/* A numbered line for each of the latest games, or for all of them. */
Report report_games;
