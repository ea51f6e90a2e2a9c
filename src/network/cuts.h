/* The cutting side's "needed": the fewest edges whose loss would part the terminals. */
#pragma once

#include "network/network.h"

typedef struct {
    int size; /* 0 if the terminals are parted already, or joined */
    /* By place: it is in the smallest cut nearest the source, in any smallest cut, in all. */
    bool nearest[MAX_PLACES];
    bool in_some[MAX_PLACES];
    bool in_every[MAX_PLACES];
} Cuts;

void find_cuts(const Network *network, Cuts *cuts);
