/* The two trees that prove a win. */
#pragma once

#include "core/solver.h"
#include "network/network.h"

/* False unless the connecting side wins moving second. It changes the network. */
bool find_two_trees(Network *network, Proof *proof);

/* The same for the cutting side. */
bool find_two_forests(Network *network, Proof *proof);
