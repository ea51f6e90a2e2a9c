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

/* A position as one number, which no other shares. Each column keeps to its own bits. */
typedef uint64_t Key;

Rack rack_of(int columns, int rows);
Discs discs_of(const Rack *rack, const Position *position);

/* A Move counts along the rows, as in the square games. */
Cells cell_of_move(const Rack *rack, Move move);
Move move_of_cell(const Rack *rack, Cells cell);

static inline Key key_of(Discs discs) {
    return 2 * discs.mine + discs.theirs;
}

Key mirrored_key(const Rack *rack, Key key);

/* The same for a position and its mirror image. */
Key lesser_key(const Rack *rack, Discs discs);

static inline int count_cells(Cells cells) {
    return __builtin_popcountll(cells);
}

static inline Cells lowest_cell(Cells cells) {
    return cells & -cells;
}

static inline Cells column_cells(const Rack *rack, int column) {
    return (((Cells)1 << rack->rows) - 1) << column * (rack->rows + 1);
}

static inline int bit_of(Cells cell) {
    return __builtin_ctzll(cell);
}

/* The cells of each column up to and including the lowest of `cells`; all, where it has none. */
static inline Cells up_to_lowest(const Rack *rack, Cells cells) {
    Cells stopped = cells | rack->bottom << rack->rows;
    return ((stopped - rack->bottom) ^ stopped) & rack->all;
}

/* The whole of each column that holds one of `cells`. */
static inline Cells whole_columns(const Rack *rack, Cells cells) {
    Cells carries = (cells + rack->all) & ~rack->all;
    return carries - (carries >> rack->rows);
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

/* The four that starts at a cell. */
static inline Cells four_from(Cells cell, int step) {
    Cells pair = cell | cell << step;
    return pair | pair << 2 * step;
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

/* The moves that do not let the opponent use one of its threats at once. */
static inline Cells safe_moves(Cells playable, Cells threats) {
    Cells forced = playable & threats;
    return forced & (forced - 1) ? 0 : (forced ? forced : playable) & ~(threats >> 1);
}
