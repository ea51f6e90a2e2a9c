#include "four/lookahead.h"

typedef struct {
    const Rack *rack;
    Sight sight;
    Cells playable; /* at the root */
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

static int count_columns(const Rack *rack, Cells cells) {
    return count_cells(cells & up_to_lowest(rack, cells));
}

/* What each thing adds to a guess. They were fitted by logistic regression to the true values of
 * positions from games on 7×6, and rounded. */
enum {
    TURN = 65,
    OPEN_LINE = 9,
    HALF_MADE_LINE = 21,
    THREAT = 20,
    STACKED_THREATS = 120,
    DUE_DISC = 15,
    DUE_LINE = 21,
    ODD_THREAT = 160,
    EVEN_THREAT = 75,
    DUE_THE_ODD_ROWS = -45,
};

/* One side's prospects. `due` are the cells that it gets if the board just fills up. */
static int judge_side(const Rack *rack, Cells own, Cells threats, Cells empty, Cells due) {
    int score = THREAT * count_cells(threats) + (threats & threats << 1 ? STACKED_THREATS : 0) +
                DUE_DISC * count_cells(own & due);
    for (int step = rack->rows; step <= rack->rows + 2; step++) {
        Cells open = fours_along(own | empty, step);
        Cells either = own | own >> step;
        Cells both = own & own >> step;
        Cells half_made = open & (both | both >> 2 * step | (either & either >> 2 * step));
        score += OPEN_LINE * count_cells(open) + HALF_MADE_LINE * count_cells(half_made) +
                 DUE_LINE * count_cells(half_made & fours_along(own | due, step));
    }
    return score;
}

/* Who will have to play under a threat, for the side that is due the odd rows. One odd threat of
 * its own beats any even ones in other columns, but the other side needs two. */
static int judge_parity(const Rack *rack, Cells own, Cells other) {
    Cells even = other & rack->even_rows;
    Cells odd = ~rack->even_rows & up_to_lowest(rack, even);
    int lead = count_columns(rack, own & odd) - count_columns(rack, other & ~own & odd);
    if (lead > 0)
        return ODD_THREAT;
    return lead < -1 || (even && !(own & odd)) ? -EVEN_THREAT : 0;
}

static int judge(const Rack *rack, Discs discs, Judgement judgement) {
    if (judgement == ONLY_FOURS)
        return 0;
    Cells empty = empty_cells(rack, discs);
    Cells later = empty ^ playable_cells(rack, discs);
    Cells my_threats = threat_cells(rack, discs.mine, later);
    Cells their_threats = threat_cells(rack, discs.theirs, later);
    /* A threat just above the other side's is never reached. */
    Cells mine = my_threats & ~(their_threats << 1);
    Cells theirs = their_threats & ~(my_threats << 1);
    Cells my_due = 0;
    Cells their_due = 0;
    int score = TURN;
    if (judgement == ODD_AND_EVEN) {
        bool odd_is_mine = count_cells(empty) % 2 == 0;
        my_due = odd_is_mine ? ~rack->even_rows & rack->all : rack->even_rows;
        their_due = rack->all ^ my_due;
        score += odd_is_mine ? DUE_THE_ODD_ROWS + judge_parity(rack, mine, theirs)
                             : -DUE_THE_ODD_ROWS - judge_parity(rack, theirs, mine);
    }
    return score + judge_side(rack, discs.mine, mine, empty, my_due) -
           judge_side(rack, discs.theirs, theirs, empty, their_due);
}

/* Alpha-beta, for a side that is not seen to win at once. */
static int search(const Lookahead *l, Discs discs, int ply, int alpha, int beta) {
    Cells empty = empty_cells(l->rack, discs);
    if (!empty)
        return 0;
    Cells moves =
        safe_moves(playable_cells(l->rack, discs), threats_seen(l, discs.theirs, empty, ply + 1));
    if (!moves)
        return -(WON - (ply + 1));
    if (ply + 2 >= l->sight.plies[COLUMNS])
        return judge(l->rack, discs, l->sight.judgement);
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
    Cells threats = threats_seen(l, next.mine, empty, 1);
    /* A block that fails is still better than none: the other side may not see why. */
    if (threats & playable_cells(l->rack, next))
        return -(WON - (threats & cell ? 2 : 1));
    return -search(l, next, 1, -WON, WON);
}

void score_columns(const Rack *rack, Discs discs, Sight sight, int scores[MOST_COLUMNS]) {
    Lookahead l = {rack, sight, .playable = playable_cells(rack, discs)};
    for (int i = 0; i < rack->columns; i++)
        l.middle_first[i] = column_cells(rack, rack->columns / 2 + (i % 2 ? -(i + 1) : i) / 2);
    for (int column = 0; column < rack->columns; column++) {
        Cells cell = l.playable & column_cells(rack, column);
        if (cell)
            scores[column] = score_move(&l, discs, cell);
    }
}
