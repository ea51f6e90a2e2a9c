/* Four-in-a-Row as bit sets. Bit 0 is a1, and the bits run up each column. A spare bit above the
 * column keeps a line from wrapping into the next, which is why columns × (rows + 1) is at most 64:
 *
 *         6 13 20 27 34 41 48
 *     6   5 12 19 26 33 40 47
 *     …
 *     2   1  8 15 22 29 36 43
 *     1   0  7 14 21 28 35 42
 *         a  b  c  d  e  f  g
 */
#pragma once

#include "core/game.h"

enum { MOST_COLUMNS = 12 };

typedef uint64_t Cells;

/* The frame that holds the discs. */
typedef struct {
    int columns;
    int rows;
    Cells bottom;
    Cells all;
    Cells even_rows; /* the top row and every second one below, which are even if `rows` is */
} Rack;

/* A position as the side to move sees it. */
typedef struct {
    Cells mine;
    Cells theirs;
} Discs;

Rack rack_of(int columns, int rows);
Discs discs_of(const Rack *rack, const Position *position);
Discs mirrored(const Rack *rack, Discs discs);

/* A Move counts along the rows, as in the square games. */
Cells cell_of_move(const Rack *rack, Move move);
Move move_of_cell(const Rack *rack, Cells cell);

static inline int count_cells(Cells cells) {
    return __builtin_popcountll(cells);
}

static inline Cells lowest_cell(Cells cells) {
    return cells & -cells;
}

static inline Cells column_cells(const Rack *rack, int column) {
    return (((Cells)1 << rack->rows) - 1) << column * (rack->rows + 1);
}

static inline Cells empty_cells(const Rack *rack, Discs discs) {
    return rack->all ^ discs.mine ^ discs.theirs;
}

/* Where a disc would land, in each column that is not full. */
static inline Cells playable_cells(const Rack *rack, Discs discs) {
    return ((discs.mine | discs.theirs) + rack->bottom) & rack->all;
}

static inline Discs after_dropping(Discs discs, Cells cell) {
    return (Discs){discs.theirs, discs.mine | cell};
}

/* The first cell of each four in `own` whose cells are `step` bits apart. */
static inline Cells fours_along(Cells own, int step) {
    Cells pairs = own & own >> step;
    return pairs & pairs >> 2 * step;
}

static inline bool has_four(const Rack *rack, Cells own) {
    return fours_along(own, 1) | fours_along(own, rack->rows) | fours_along(own, rack->rows + 1) |
           fours_along(own, rack->rows + 2);
}

static inline Cells gaps_along(Cells own, int step) {
    Cells before = own << step & own << 2 * step;
    Cells after = own >> step & own >> 2 * step;
    return (before & (own << 3 * step | own >> step)) | (after & (own >> 3 * step | own << step));
}

/* The cells among `empty` that would complete a four with `own`, whether or not they are playable
 * yet. */
static inline Cells threat_cells(const Rack *rack, Cells own, Cells empty) {
    return empty & ((own << 1 & own << 2 & own << 3) | gaps_along(own, rack->rows) |
                    gaps_along(own, rack->rows + 1) | gaps_along(own, rack->rows + 2));
}
