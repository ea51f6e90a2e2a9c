/* A whole game as one line of columns, such as "4453" or "ddec", where a column is a move. */
#pragma once

#include "record/record.h"

/* How many moves a simplified line holds, legal or not; 0 unless it is only columns. */
int count_columns(const Rules *rules, const char *simple);

/* Plays such a line into a record that has no moves. */
bool play_columns(const char *simple, Record *record, Error *error);

/* If the text is just one such line, the first game on whose usual board it is one; or NULL. */
const Game *game_of_columns(const char *text);
