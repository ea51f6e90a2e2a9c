/* A whole game as one line of moves with no headers: columns, such as "4453" or "ddec", or points
 * run together, such as "h8h7i7". */
#pragma once

#include "record/record.h"

/* How many moves a simplified line holds, legal or not; 0 unless the game is written that way. */
int count_bare_moves(const Rules *rules, const char *simple);

/* Plays such a line into a record that has no moves. */
bool play_bare_moves(const char *simple, Record *record, Error *error);

/* If the text is just one such line, the first game on whose usual board it is one; or NULL. */
const Game *game_of_bare_moves(const char *text);
