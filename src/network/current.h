/* Shannon's analogue machine. */
#pragma once

#include "network/network.h"

/* Too large for the stack. */
typedef struct {
    double lower[MAX_NODES * (MAX_NODES + 1) / 2];
} Circuit;

/* Treats the edges as equal resistors, puts one volt between the terminals, and gives the current
 * through every place. The game must be ongoing. */
void find_currents(const Network *network, Circuit *circuit, double *current);
