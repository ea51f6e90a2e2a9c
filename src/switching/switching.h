/* What the files of the Shannon switching game share. */
#pragma once

#include "network/network.h"

enum { RED, BLUE };

/* The position as Red sees it. Blue has no network of its own unless this one is planar. */
void switching_network(const Rules *rules, const Position *position, Network *network);

/* The parts of the game interface. */
extern const Referee switching_referee;
extern const struct Boards switching_boards;
extern const struct Speech switching_speech;
extern const struct Players switching_players;
extern const Solver switching_solver;
