/* The two trees that prove a win. */
#pragma once

#include "core/solver.h"
#include "network/network.h"

/* Splits the edges of a network that allows it into two forests: 1 or 2 for each, by edge. */
void split_in_two(const Network *network, uint8_t *forest);

/* False unless the connecting side wins moving second. It changes the network. */
bool find_two_trees(Network *network, Proof *proof);

/* The place in the other tree that answers the loss of `cut`. */
Move find_mend(const Network *network, const Proof *proof, Move cut);
