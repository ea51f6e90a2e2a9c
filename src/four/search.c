/* Alpha-beta with a null window. Each node asks whether the side to move can score `target`, and
 * answers with a bound: at least that, or less. No node's mover can win at once, since the moves
 * that would allow it are never made. */
#include "four/search.h"

#include <stdlib.h>

#include "four/follow_up.h"

/* In empty cells. Endings are cheap and soon forgotten, so they keep to a corner of the table that
 * stays in the processor's cache. Late ones are cheaper to search than to look up beforehand. */
enum { ENDING = 14, LATE_ENDING = 10 };

typedef struct {
    int count;
    Cells cells[MOST_COLUMNS];
    Cells threats[MOST_COLUMNS]; /* the mover's, after each */
    int ranks[MOST_COLUMNS];     /* a priority, with the index in its low bits */
} Moves;

enum { INDEXES = 16, UNRANKED = INT32_MIN };

static inline Table table_for(const Search *search, int left) {
    return (Table){search->table.buckets, left > ENDING ? search->table.bits : FEWEST_TABLE_BITS};
}

/* A score that a move is sure of by rule, if it finds one of `target` or more. */
static inline int score_by_rule(const Search *search, const Node *node, Cells cell, Cells threats,
                                int target) {
    Discs next = after_dropping(node->discs, cell);
    if (!safe_moves(playable_cells(&search->rack, next), threats))
        return score_of_win(node->left - 2);
    if (target == score_of_win(node->left - 2))
        return -SCORE_LIMIT;
    LineSet open = search->lines.all & ~(node->mine.one | search->lines.through[bit_of(cell)]);
    if (target <= 0 && node->left % 2 == 0 &&
        stops_in_one_column(&search->rack, &search->lines, next, open))
        return 0;
    return follow_up(&search->rack, next, threats, target);
}

/* Lists the moves, unless one reaches the target by rule: then it returns that one's score. */
static inline int list_moves(const Search *search, const Node *node, Cells safe, int target,
                             Moves *moves) {
    Cells empty = empty_cells(&search->rack, node->discs);
    for (moves->count = 0; safe; safe &= safe - 1) {
        Cells cell = lowest_cell(safe);
        Discs next = after_dropping(node->discs, cell);
        __builtin_prefetch(bucket_of(table_for(search, node->left - 1), hash_key(key_of(next))));
        Cells threats = threat_cells(&search->rack, next.theirs, empty ^ cell);
        int score = score_by_rule(search, node, cell, threats, target);
        if (score >= target)
            return score;
        moves->cells[moves->count] = cell;
        moves->threats[moves->count++] = threats;
    }
    return -SCORE_LIMIT;
}

static inline void rank_moves(const Search *search, const Node *node, Moves *moves) {
    Outlook outlook = outlook_of(&search->rack, &search->lines, node);
    for (int i = 0; i < moves->count; i++)
        moves->ranks[i] = i + INDEXES * priority_of(&search->ordering, &search->lines, node,
                                                    &outlook, moves->cells[i], moves->threats[i]);
}

/* Unranks the moves that the table settles, and returns the best of their scores. */
static inline int look_up_moves(const Search *search, const Node *node, int target, Moves *moves) {
    int best = -SCORE_LIMIT;
    for (int i = 0; i < moves->count; i++) {
        Bounds after = table_get(table_for(search, node->left - 1),
                                 hash_key(key_of(after_dropping(node->discs, moves->cells[i]))));
        if (-after.most >= target)
            return -after.most;
        bool fails = -after.least < target;
        best = fails && -after.least > best ? -after.least : best;
        moves->ranks[i] = fails ? UNRANKED : moves->ranks[i];
    }
    return best;
}

static inline int search_moves(Search *search, const Node *node, int target, Moves *moves) {
    int best = -SCORE_LIMIT;
    moves->ranks[0] = 0;
    if (moves->count > 1) {
        rank_moves(search, node, moves);
        if (node->left > LATE_ENDING)
            best = look_up_moves(search, node, target, moves);
    }
    int tried[MOST_COLUMNS];
    for (int count = 0; best < target && search->nodes < search->limit;) {
        int top = UNRANKED;
        for (int i = 0; i < moves->count; i++)
            top = moves->ranks[i] > top ? moves->ranks[i] : top;
        if (top == UNRANKED)
            break;
        unsigned index = (unsigned)top % INDEXES;
        int bit = tried[count++] = bit_of(moves->cells[index]);
        moves->ranks[index] = UNRANKED;
        Node next = {.discs = after_dropping(node->discs, moves->cells[index]),
                     .threats = moves->threats[index],
                     .mine = node->theirs,
                     .theirs = tally_with(node->mine, search->lines.through[bit]),
                     .left = node->left - 1,
                     .last = bit};
        int score = -search->probe(search, &next, 1 - target);
        best = score > best ? score : best;
        if (score >= target && moves->count > 1)
            remember_refutation(&search->ordering, node, tried, count);
    }
    return best;
}

/* The mover must have a safe move. */
static inline int probe(Search *search, const Node *node, int target) {
    uint64_t start = search->nodes++;
    if (node->left <= 2)
        return 0;
    Table table = table_for(search, node->left);
    uint64_t hash = hash_key(key_of(node->discs));
    Bounds known = table_get(table, hash);
    int soonest = score_of_win(node->left - 2);
    int least = -score_of_win(node->left - 3);
    known.least = least > known.least ? least : known.least;
    known.most = soonest < known.most ? soonest : known.most;
    if (known.least >= target)
        return known.least;
    if (known.most < target)
        return known.most;

    Moves moves;
    Cells safe = safe_moves(playable_cells(&search->rack, node->discs), node->threats);
    int score = list_moves(search, node, safe, target, &moves);
    if (score >= target)
        return score;
    if (target == soonest)
        return soonest - 1;
    score = search_moves(search, node, target, &moves);
    if (search->nodes < search->limit) {
        *(score >= target ? &known.least : &known.most) = score;
        int work = 63 - __builtin_clzll(search->nodes - start);
        table_put(table, hash, known, work < MOST_WORK ? work : MOST_WORK);
    }
    return score;
}

__attribute__((flatten)) static int probe_anywhere(Search *search, const Node *node, int target) {
    return probe(search, node, target);
}

#ifdef __x86_64__
__attribute__((flatten, target("popcnt,bmi,bmi2"))) static int
probe_with_bmi2(Search *search, const Node *node, int target) {
    return probe(search, node, target);
}
#endif

void search_start(Search *search, Rack rack, Table table) {
    *search = (Search){.rack = rack, .table = table, .limit = UINT64_MAX, .probe = probe_anywhere};
#ifdef __x86_64__
    if (__builtin_cpu_supports("bmi2"))
        search->probe = probe_with_bmi2;
#endif
    line_sets_build(&rack, &search->lines);
    for (int bit = 0; bit < 64; bit++)
        search->ordering.off_centre[bit] =
            (int8_t)abs(bit / (rack.rows + 1) * 2 + 1 - rack.columns);
}

Bounds first_bounds(const Rack *rack, Discs discs) {
    Cells empty = empty_cells(rack, discs);
    Cells playable = playable_cells(rack, discs);
    int left = count_cells(empty);
    if (threat_cells(rack, discs.mine, playable))
        return (Bounds){score_of_win(left), score_of_win(left)};
    if (!safe_moves(playable, threat_cells(rack, discs.theirs, empty)))
        return (Bounds){-score_of_win(left - 1), -score_of_win(left - 1)};
    return (Bounds){-score_of_win(left - 3), score_of_win(left - 2)};
}

/* Narrows the bounds to one side of `target`, unless the limit comes first. */
static bool narrow(Search *search, Discs discs, int target, Bounds *bounds) {
    if (target <= bounds->least || target > bounds->most)
        return true;
    Cells empty = empty_cells(&search->rack, discs);
    Node root = {.discs = discs,
                 .threats = threat_cells(&search->rack, discs.theirs, empty),
                 .mine = tally_of(&search->lines, discs.mine),
                 .theirs = tally_of(&search->lines, discs.theirs),
                 .left = count_cells(empty)};
    int score = search->probe(search, &root, target);
    if (search->nodes >= search->limit)
        return false;
    *(score >= target ? &bounds->least : &bounds->most) = score;
    return true;
}

bool solve_outcome(Search *search, Discs discs, Bounds *bounds) {
    /* First, whether the side that started wins. It most often does, and that settles it. */
    int target = 1 - count_cells(empty_cells(&search->rack, discs)) % 2;
    return narrow(search, discs, target, bounds) && narrow(search, discs, 1 - target, bounds);
}

bool solve_scores(Search *search, const Discs *positions, int count, Bounds *bounds) {
    for (int target = SCORE_LIMIT; target > 0; target--)
        for (int i = 0; i < count; i++)
            if (!narrow(search, positions[i], target, &bounds[i]) ||
                !narrow(search, positions[i], 1 - target, &bounds[i]))
                return false;
    return true;
}
