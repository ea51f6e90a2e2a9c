/* The rows and diagonals of four as bit sets, so that one instruction counts all that a move
 * touches. Columns are left out, since an answer on top always stops them. */
#pragma once

#include "four/rack.h"

/* The largest boards have more than 63 lines. The last bit stands for the rest, and no cell is on
 * it. */
typedef uint64_t LineSet;

/* Each array is indexed by a cell's bit. */
typedef struct {
    LineSet all;
    LineSet rows[2]; /* those along odd rows, and even ones */
    LineSet through[64];
    LineSet far_above[64]; /* through the cells of its column that are two or more higher */
    LineSet odd_above[64]; /* through the higher cells that are on odd rows */
} LineSets;

/* The lines in which a side has at least one disc, and at least two. */
typedef struct {
    LineSet one;
    LineSet two;
} Tally;

void line_sets_build(const Rack *rack, LineSets *sets);

Tally tally_of(const LineSets *sets, Cells own);

static inline Tally tally_with(Tally tally, LineSet lines) {
    return (Tally){tally.one | lines, tally.two | (tally.one & lines)};
}

/* Whether the side that has just moved, leaving an odd number of cells, can stop all of `lines`.
 * It can claim the odd rows of any one column: when that column's next cell is on an even row,
 * there is always a move elsewhere. The exception is a column that it might have to block. */
static inline bool stops_in_one_column(const Rack *rack, const LineSets *sets, Discs discs,
                                       LineSet lines) {
    Cells exposed = discs.mine << 1 & discs.mine << 2 & ~rack->even_rows;
    bool stops = false;
    for (Cells cells = playable_cells(rack, discs) & ~exposed; cells; cells &= cells - 1)
        stops |= !(lines & ~sets->odd_above[bit_of(cells)]);
    return stops;
}
