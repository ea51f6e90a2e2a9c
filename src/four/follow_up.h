/* Allis's follow-up, which settles many positions with no search.
 *
 * The side that has just moved, the follower, answers each of the leader's discs in its own column.
 * With an even number of cells left, that claims the even rows. Playable cells on those rows are
 * left over, as singles, and the follower answers one with another.
 *
 * A follower with a threat on an odd row can claim the odd rows of that column instead, since the
 * cells above the threat are never played. So it can follow with an odd number of cells left and
 * one such column, or with an even number and two. */
#pragma once

#include "four/rack.h"
#include "four/table.h"

/* The singles that the follower has chosen to answer with each other. */
typedef struct {
    Cells latest;
    Cells all;
} Pairs;

/* Whether the follower can be sure of one of a four's singles. */
static inline bool pair_up(Pairs *pairs, Cells singles) {
    if (pairs->latest && (singles & pairs->latest) == pairs->latest)
        return true;
    Cells unpaired = singles & ~pairs->all;
    Cells others = unpaired & (unpaired - 1);
    pairs->latest = others ? lowest_cell(unpaired) | lowest_cell(others) : 0;
    pairs->all |= pairs->latest;
    return others;
}

/* As follow_up, when the follower claims the buried cells among `rows`. */
static inline int follow_in(const Rack *rack, Discs discs, Cells threats, Cells rows, int target) {
    Cells empty = empty_cells(rack, discs);
    Cells singles = playable_cells(rack, discs) & rows;
    Cells claimed = (empty & rows) ^ singles;
    Cells reached = up_to_lowest(rack, threats & claimed);
    int score = has_four(rack, discs.theirs | claimed) ? 1 + count_cells(empty & ~reached) / 2 : 0;
    if (score < target)
        return -SCORE_LIMIT;

    Cells leader = discs.mine | (empty & ~claimed & reached);
    int deadline = 2 * (score_of_win(count_cells(empty)) + target) - 1;
    Pairs pairs = {0, 0};
    for (int step = rack->rows + 2; step > 0; step = step == rack->rows ? 1 : step - 1) {
        for (Cells starts = fours_along(leader, step); starts; starts &= starts - 1) {
            Cells four = four_from(lowest_cell(starts), step);
            Cells beneath = up_to_lowest(rack, four) & whole_columns(rack, four) & empty;
            if (score > 0 && has_four(rack, discs.theirs | (claimed & beneath)))
                continue; /* the follower's four is made first */
            if (target < 0 && count_cells(beneath) > deadline)
                score = target; /* it may be made, but too late */
            else if (!pair_up(&pairs, four & singles))
                return -SCORE_LIMIT;
        }
    }
    return score;
}

/* A score that the follower is sure of, if it finds one of `target` or more. The leader is to move
 * and cannot win at once. `threats` are the follower's. */
static inline int follow_up(const Rack *rack, Discs discs, Cells threats, int target) {
    Cells odd_threats = threats & ~rack->even_rows & ~playable_cells(rack, discs);
    Cells first = whole_columns(rack, lowest_cell(odd_threats));
    Cells second = whole_columns(rack, lowest_cell(odd_threats & ~first));
    bool odd = count_cells(empty_cells(rack, discs)) % 2;
    if (odd && !first)
        return -SCORE_LIMIT;
    int score = follow_in(rack, discs, threats, rack->even_rows ^ (odd ? first : 0), target);
    if (score >= target || !second)
        return score;
    return follow_in(rack, discs, threats, rack->even_rows ^ second ^ (odd ? 0 : first), target);
}
