#include "four/lookahead.h"

typedef struct {
    const Rack *rack;
    Sight sight;
    Cells playable; /* at the root */
    /* The odd rows, on a board of even height. The side that moves when an even number of cells is
     * empty gets such a cell if all the other columns fill up first. */
    Cells odd;
    Cells middle_first[MOST_COLUMNS];
} Lookahead;

static Cells in_view(const Lookahead *l, Direction direction, int ply) {
    int spare = l->sight.plies[direction] - (ply + 1);
    return spare > 0 ? l->rack->all : spare == 0 ? l->playable : 0;
}

/* Where a disc is seen to make four, if it is dropped after `ply` others. */
static Cells threats_seen(const Lookahead *l, Cells own, Cells empty, int ply) {
    int rows = l->rack->rows;
    return empty &
           ((own << 1 & own << 2 & own << 3 & in_view(l, COLUMNS, ply)) |
            (gaps_along(own, rows + 1) & in_view(l, ROWS, ply)) |
            ((gaps_along(own, rows) | gaps_along(own, rows + 2)) & in_view(l, DIAGONALS, ply)));
}

/* The cells higher in their columns than any of these. */
static Cells cells_above(const Rack *rack, Cells cells) {
    Cells capped = cells | (rack->all + rack->bottom);
    return rack->all & ~(capped ^ (capped - rack->bottom));
}

static int count_columns(const Rack *rack, Cells cells) {
    return count_cells(cells & ~cells_above(rack, cells));
}

/* One side's prospects. `due` are the cells that it gets if the board just fills up. */
static int judge_lines(const Lookahead *l, Cells own, Cells empty, Cells due) {
    enum { OPEN = 4, HALF_MADE = 8, DUE = 10 };
    int score = 0;
    for (int step = l->rack->rows; step <= l->rack->rows + 2; step++) {
        Cells open = fours_along(own | empty, step);
        Cells either = own | own >> step;
        Cells both = own & own >> step;
        Cells two = both | both >> 2 * step | (either & either >> 2 * step);
        score += OPEN * count_cells(open) + HALF_MADE * count_cells(open & two) +
                 DUE * count_cells(fours_along(own | (empty & due), step) & two);
    }
    return score;
}

/* Who must play under a threat when the board fills up, for the side that is due the odd rows. One
 * odd threat beats any even ones in other columns; the other side needs two. */
static int judge_parity(const Lookahead *l, Cells first, Cells second) {
    enum { DECISIVE = 150 };
    Cells even_threats = second & ~l->odd;
    Cells odd = l->odd & ~cells_above(l->rack, even_threats);
    int lead = count_columns(l->rack, first & odd) - count_columns(l->rack, second & ~first & odd);
    if (lead > 0)
        return DECISIVE;
    return lead < -1 || (even_threats && !(first & odd)) ? -DECISIVE : 0;
}

static int judge(const Lookahead *l, Discs discs) {
    enum { THREAT = 30 };
    if (l->sight.judgement == ONLY_FOURS)
        return 0;
    const Rack *rack = l->rack;
    Cells empty = empty_cells(rack, discs);
    Cells later = empty ^ playable_cells(rack, discs);
    Cells mine = threat_cells(rack, discs.mine, later);
    Cells theirs = threat_cells(rack, discs.theirs, later);
    /* A threat just above the other side's is never reached. */
    Cells my_live = mine & ~(theirs << 1);
    Cells their_live = theirs & ~(mine << 1);
    int score = THREAT * (count_cells(my_live) - count_cells(their_live));
    if (l->sight.judgement == OPEN_LINES)
        return score + judge_lines(l, discs.mine, empty, 0) - judge_lines(l, discs.theirs, empty, 0);
    bool first = count_cells(empty) % 2 == 0;
    Cells due = first ? l->odd : ~l->odd;
    return score + judge_lines(l, discs.mine, empty, due) -
           judge_lines(l, discs.theirs, empty, ~due) +
           (first ? judge_parity(l, my_live, their_live) : -judge_parity(l, their_live, my_live));
}

/* Alpha-beta, for a side that is not seen to win at once. */
static int search(const Lookahead *l, Discs discs, int ply, int alpha, int beta) {
    Cells empty = empty_cells(l->rack, discs);
    if (!empty)
        return 0;
    Cells moves = playable_cells(l->rack, discs);
    Cells threats = threats_seen(l, discs.theirs, empty, ply + 1);
    Cells forced = moves & threats;
    moves = (forced ? forced : moves) & ~(threats >> 1);
    if (!moves || forced != lowest_cell(forced))
        return -(WON - (ply + 1));
    if (ply + 2 >= l->sight.plies[COLUMNS])
        return judge(l, discs);
    for (int i = 0; i < l->rack->columns && alpha < beta; i++) {
        Cells cell = moves & l->middle_first[i];
        if (!cell)
            continue;
        int score = -search(l, after_dropping(discs, cell), ply + 1, -beta, -alpha);
        alpha = score > alpha ? score : alpha;
    }
    return alpha;
}

static int score_move(const Lookahead *l, Discs discs, Cells cell) {
    Cells empty = empty_cells(l->rack, discs);
    if (threats_seen(l, discs.mine, empty, 0) & cell)
        return WON;
    Discs next = after_dropping(discs, cell);
    if (threats_seen(l, next.mine, empty, 1) & playable_cells(l->rack, next))
        return -(WON - 1);
    return -search(l, next, 1, -WON, WON);
}

void score_columns(const Rack *rack, Discs discs, Sight sight, int scores[MOST_COLUMNS]) {
    Lookahead l = {rack, sight, .playable = playable_cells(rack, discs)};
    for (int row = rack->rows % 2; row < rack->rows; row += 2)
        l.odd |= rack->bottom << row;
    for (int i = 0; i < rack->columns; i++)
        l.middle_first[i] = column_cells(rack, rack->columns / 2 + (i % 2 ? -(i + 1) : i) / 2);
    for (int column = 0; column < rack->columns; column++) {
        Cells cell = l.playable & column_cells(rack, column);
        if (cell)
            scores[column] = score_move(&l, discs, cell);
    }
}
