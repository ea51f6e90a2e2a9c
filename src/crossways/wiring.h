/* One side's view of a position, as a network. Each of its goal edges is a terminal. */
#pragma once

#include "crossways/board.h"
#include "network/network.h"

void network_build(const Rules *rules, const Position *position, Side side, Network *network);
