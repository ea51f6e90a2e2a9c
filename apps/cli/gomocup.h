/* The engine's side of the Gomocup protocol, without the I/O: a line in, its answer out. */
#pragma once

#include "core/game.h"

/* Its own stones are side 0's, whoever started. */
typedef struct {
    Rules rules; /* with no game until START */
    Position position;
    bool reading_board;
    Error fault; /* in the lines of a BOARD, to be told at DONE */

    /* From INFO. */
    int turn_ms;
    int left_ms;
    int memory; /* 0 for no limit */
    int rule;

    Cache cache;
    bool ended;
} Brain;

Brain new_brain(void);

/* Adds the answer, if the line has one. */
void brain_answer(Brain *brain, const char *line, Text *answer);
