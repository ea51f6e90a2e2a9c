/* The Crossways levels exactly as they are worded, with no thought for speed. The tests check the
 * engine against these, and the benchmark uses them as its baseline. */
#pragma once

#include "crossways/board.h"

/* One search of a side's dots, where drawn lines cost 0 and open lines 1. */
int literal_lines_needed(const Rules *rules, const Position *position, Side side);

/* Medium, or with `hard` Hard: tries each legal move and searches again. */
void literal_tied_moves(const Rules *rules, const Position *position, bool hard, bool *tied);
