/* Which move the search tries first. It changes how long a proof takes, and never its result. */
#pragma once

#include "four/line_sets.h"

/* A position in the search, with what is cheaper to update than to find again. */
typedef struct {
    Discs discs;
    Cells threats; /* the opponent's */
    Tally mine;
    Tally theirs;
    int left; /* empty cells */
    int last; /* the bit of the opponent's move */
} Node;

/* What a side's moves have done so far, by their bits. A side that keeps to one plan meets the same
 * positions again, and finds them in the table. */
typedef struct {
    int16_t history[64]; /* up to ±1024, as it has lately refuted other moves or failed to */
    uint8_t reply[64];   /* what last refuted the opponent's move */
} Experience;

typedef struct {
    int8_t off_centre[64];
    Experience sides[2];
} Ordering;

/* What all of a node's moves are judged by. */
typedef struct {
    Cells playable;
    Cells own_rows; /* where a threat would be the mover's in the end, up to any of the other's */
    Tally far;      /* the lines that lie well above the discs, in one column and in two */
} Outlook;

static inline Outlook outlook_of(const Rack *rack, const LineSets *sets, const Node *node) {
    Cells rows = node->left % 2 ? rack->even_rows : ~rack->even_rows;
    Outlook outlook = {.playable = playable_cells(rack, node->discs),
                       .own_rows = rows & up_to_lowest(rack, node->threats & ~rows)};
    for (Cells cells = outlook.playable; cells; cells &= cells - 1)
        outlook.far = tally_with(outlook.far, sets->far_above[bit_of(cells)]);
    return outlook;
}

/* `threats` are the mover's, after the move. The weights are those that took the fewest nodes to
 * solve random openings. */
static inline int priority_of(const Ordering *ordering, const LineSets *sets, const Node *node,
                              const Outlook *outlook, Cells cell, Cells threats) {
    const Experience *experience = &ordering->sides[node->left % 2];
    int bit = bit_of(cell);
    Cells playable = outlook->playable + cell;
    LineSet blocked = sets->through[bit] & ~node->mine.one;
    LineSet twos = tally_with(node->mine, sets->through[bit]).two & ~node->theirs.one;
    LineSet neared = sets->far_above[bit] ^ sets->far_above[bit + 1];
    LineSet far = outlook->far.two | (outlook->far.one & ~neared);
    return 38 * count_cells(threats) + 55 * ((threats & playable) != 0) +
           36 * count_cells(threats >> 1 & playable) +
           36 * count_cells(threats & outlook->own_rows & ~playable) + 11 * count_cells(twos) +
           19 * count_cells(twos & ~far) + 14 * count_cells(twos & sets->rows[node->left % 2]) +
           10 * count_cells(blocked) + 6 * count_cells(blocked & node->theirs.one) +
           16 * ((cell >> 1 & node->discs.mine) && sets->far_above[bit]) -
           5 * ordering->off_centre[bit] + 22 * (experience->reply[node->last] == bit) +
           experience->history[bit] / 12;
}

/* The last of the bits refuted the opponent's move, after the others had failed. */
static inline void remember_refutation(Ordering *ordering, const Node *node, const int *tried,
                                       int count) {
    Experience *experience = &ordering->sides[node->left % 2];
    int16_t *good = &experience->history[tried[count - 1]];
    experience->reply[node->last] = (uint8_t)tried[count - 1];
    for (int i = 0; i < count - 1; i++) {
        int16_t *bad = &experience->history[tried[i]];
        *bad = (int16_t)(*bad - (1024 + *bad) / 16);
        *good = (int16_t)(*good + (1024 - *good) / 16);
    }
}
