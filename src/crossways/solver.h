/* Crossways on the shared solver. These take an ongoing position. */
#pragma once

#include "crossways/board.h"
#include "network/pebbles.h"

Standing standing_of(const Rules *rules, const Position *position, Side side);

/* Sets `wins` for every crossing: whether the side to move wins by drawing it. Returns whether
 * any does. */
bool find_winning_moves(const Rules *rules, const Position *position, bool *wins);
