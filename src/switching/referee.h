/* The rules of the Shannon switching game. Red secures edges and Blue cuts them. */
#pragma once

#include "network/network.h"

enum { RED, BLUE };

/* The position as Red sees it. Blue has no network of its own unless this one is planar. */
void switching_network(const Rules *rules, const Position *position, Network *network);

extern const Referee switching_referee;
