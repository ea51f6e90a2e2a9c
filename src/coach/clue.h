/* The first half of a hint: where to look for a move, without naming it. */
#pragma once

#include "core/speech.h"

/* In a side's grid: a dot that the line leaves, or the square's row or column. It is whichever
 * leaves more to choose from. */
Area clue_for(const Rules *rules, const Position *position, Side grid, Move move);

bool clue_covers(const Rules *rules, Area clue, Side grid, Move place);
