/* The exact solver. By Lehman's theorem a side wins moving second exactly when some part of its
 * network holds both goal edges and has two edge-disjoint spanning trees. */
#pragma once

#include "crossways/network.h"

typedef enum { WINS_EITHER_WAY = 2, MOVER_WINS = 3, LOSES_EITHER_WAY = 4 } Standing;

/* These take an ongoing position. */

Standing standing_of(const Rules *rules, const Position *position, Side side);

/* Sets `wins` for every crossing: whether the side to move wins by drawing it. Returns whether
 * any does. */
bool find_winning_moves(const Rules *rules, const Position *position, bool *wins);

/* If `side` wins either way, gives the smallest part of its network that shows it: k nodes, with
 * both goal edges among them, and 2k - 2 edges that split into two spanning trees. */
bool find_winning_core(const Rules *rules, const Position *position, Side side, Network *core);
