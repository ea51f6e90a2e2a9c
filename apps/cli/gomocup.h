/* The engine's side of the Gomocup protocol, without the I/O: a line in, its answer out. */
#pragma once

#include "core/game.h"

/* It starts zeroed. Its own stones are side 0's, whoever started. */
typedef struct {
    Rules rules; /* with no game until START */
    Position position;
    bool reading_board;
    Error fault; /* in the lines of a BOARD, to be told at DONE */

    /* From INFO. Each is one more than was given, so that 0 is not given. */
    int64_t turn_ms;
    int64_t left_ms;
    int64_t memory;
    int64_t rule;

    Cache cache;
    bool ended;
} Brain;

/* Adds the answer, if the line has one. */
void brain_answer(Brain *brain, const char *line, Text *answer);
