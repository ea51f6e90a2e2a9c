/* The textbook Four-in-a-Row solver, as a baseline: bit boards, null windows, a table, no move that
 * loses at once, and threats and the middle first. */
#pragma once

#include "four/rack.h"

typedef struct {
    Rack rack;
    uint64_t *table; /* 2^bits entries, zeroed */
    int bits;
} PlainSearch;

/* The score, as in four/table.h, if it is from `least` to `most`, and else the nearer of those. */
int plain_score(const PlainSearch *search, Discs discs, int least, int most);
