/* Starts with a line for the side that moves second, and perhaps one for the starter. */
#pragma once

#include "crossways/board.h"

/* Whether no reflection of the board takes two crossings to lower ones, comparing them in order.
 * The second may be NO_MOVE. Exactly one of each set of reflections passes. */
bool is_first_reflection(const Rules *rules, const Move crossings[2]);
