/* Allis's follow-up, which settles many positions with no search.
 *
 * The side that has just moved answers each disc in its own column. With an even number of cells
 * left, that gives it the top row and every second row below: the even rows of the usual board.
 * With an odd number left, it needs a threat on an odd row. It takes the odd rows of that column,
 * and the leader runs out of other moves and must play under the threat. */
#pragma once

#include "four/rack.h"

/* The cells of each column up to and including the lowest of `cells`; all, where it has none. */
static inline Cells up_to_lowest(const Rack *rack, Cells cells) {
    Cells stopped = cells | rack->bottom << rack->rows;
    return ((stopped - rack->bottom) ^ stopped) & rack->all;
}

/* The most that the side to move can get if the other follows: LOSS, DRAW, or else WIN, which says
 * nothing. `threats` are the follower's. */
static inline Value follow_up(const Rack *rack, Discs discs, Cells threats) {
    Cells empty = empty_cells(rack, discs);
    Cells buried = empty & ~playable_cells(rack, discs);
    Cells claimed = rack->even_rows;
    if (count_cells(empty) % 2) {
        Cells threat = lowest_cell(threats & buried & ~rack->even_rows);
        if (!threat)
            return WIN;
        claimed ^= column_cells(rack, __builtin_ctzll(threat) / (rack->rows + 1));
    }
    claimed &= buried;
    Cells reached = up_to_lowest(rack, threats & claimed);
    if (has_four(rack, discs.mine | (empty & ~claimed & reached)))
        return WIN;
    return has_four(rack, discs.theirs | claimed) ? LOSS : DRAW;
}
