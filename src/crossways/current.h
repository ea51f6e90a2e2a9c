/* Shannon's analogue machine. */
#pragma once

#include "crossways/board.h"

/* Too large for the stack. */
typedef struct {
    double lower[MAX_DOTS * (MAX_DOTS + 1) / 2];
} Circuit;

/* Treats the open lines of `side` as equal resistors and its drawn lines as wires, puts one volt
 * between its edges, and gives the current through every crossing. The game must be ongoing. */
void find_currents(const Rules *rules, const Position *position, Side side, Circuit *circuit,
                   double *current);
