/* Proves bounds on the score of a Four-in-a-Row position. */
#pragma once

#include "four/ordering.h"
#include "four/table.h"

typedef struct Search Search;
typedef int Probe(Search *search, const Node *node, int target);

struct Search {
    Rack rack;
    Table table;
    uint64_t nodes; /* so far */
    uint64_t limit; /* it gives up when `nodes` reaches this */
    Probe *probe;   /* compiled for this processor */
    LineSets lines;
    Ordering ordering;
};

/* It has no limit. The table must be zeroed, or hold only this rack's positions. */
void search_start(Search *search, Rack rack, Table table);

/* What needs no search. The side that has just moved must not have won. */
Bounds first_bounds(const Rack *rack, Discs discs);

/* Narrows such bounds until they tell win, draw or loss. False if the limit comes first. */
bool solve_outcome(Search *search, Discs discs, Bounds *bounds);

/* Narrows several positions' bounds until they meet, or the limit comes. The nearest ends are
 * sought first. It is much quicker if the outcomes are known. */
bool solve_scores(Search *search, const Discs *positions, int count, Bounds *bounds);
