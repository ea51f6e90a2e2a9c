#include "four/search.h"

#include "four/follow_up.h"

typedef struct {
    Cells cell;
    Cells threats;
    int priority;
} Child;

static int probe(Search *search, Discs discs, Cells own_threats, Cells threats, int left,
                 int target) {
    const Rack *rack = &search->rack;
    uint64_t start = search->nodes++;
    Cells playable = playable_cells(rack, discs);
    Cells forced = playable & threats;
    Cells moves = (forced ? forced : playable) & ~(threats >> 1);
    if (!moves || (forced & (forced - 1)))
        return -(left / 2);
    if (left <= 2)
        return 0;
    if (1 - left / 2 >= target)
        return 1 - left / 2;
    if ((left - 1) / 2 < target)
        return (left - 1) / 2;
    uint64_t hash = hash_of(discs);
    Bounds known = table_get(search->table, hash);
    if (known.least >= target)
        return known.least;
    if (known.most < target)
        return known.most;
    (void)own_threats;
    Cells empty = empty_cells(rack, discs);
    Child children[MOST_COLUMNS];
    int count = 0;
    for (int column = 0; column < rack->columns; column++) {
        Cells cell = moves & column_cells(rack, column);
        if (!cell)
            continue;
        Child child = {cell, threat_cells(rack, discs.mine | cell, empty ^ cell), 0};
        int sure = DRAW - (int)follow_up(rack, after_dropping(discs, cell), child.threats);
        if (sure >= 0 && sure >= target)
            return sure;
        int off = 2 * column - rack->columns + 1;
        child.priority = 32 * count_cells(child.threats) - (off < 0 ? -off : off);
        int slot = count++;
        for (; slot > 0 && children[slot - 1].priority < child.priority; slot--)
            children[slot] = children[slot - 1];
        children[slot] = child;
    }
    int best = -SCORE_LIMIT;
    for (int i = 0; i < count && best < target; i++) {
        int score = -probe(search, after_dropping(discs, children[i].cell),
                           threats & ~children[i].cell, children[i].threats, left - 1, 1 - target);
        if (search->nodes >= search->limit)
            return 0;
        best = score > best ? score : best;
    }
    *(best >= target ? &known.least : &known.most) = best;
    int work = (63 - __builtin_clzll(search->nodes - start)) / 2;
    table_put(search->table, hash, known, work < MOST_WORK ? work : MOST_WORK);
    return best;
}

static bool narrow(Search *search, Discs discs, int target, Bounds *bounds) {
    if (target <= bounds->least || target > bounds->most)
        return true;
    Cells empty = empty_cells(&search->rack, discs);
    int score = probe(search, discs, threat_cells(&search->rack, discs.mine, empty),
                      threat_cells(&search->rack, discs.theirs, empty), count_cells(empty), target);
    if (search->nodes >= search->limit)
        return false;
    *(score >= target ? &bounds->least : &bounds->most) = score;
    return true;
}

Bounds solve_outcome(Search *search, Discs discs) {
    const Rack *rack = &search->rack;
    Cells empty = empty_cells(rack, discs);
    int win = score_of_win(count_cells(empty));
    if (threat_cells(rack, discs.mine, playable_cells(rack, discs)))
        return (Bounds){win, win};
    Bounds bounds = {-(count_cells(empty) / 2), win};
    if (narrow(search, discs, 1, &bounds))
        narrow(search, discs, 0, &bounds);
    return bounds;
}

Bounds solve_score(Search *search, Discs discs) {
    Bounds bounds = solve_outcome(search, discs);
    while (bounds.least < bounds.most &&
           narrow(search, discs, bounds.least + (bounds.most - bounds.least + 1) / 2, &bounds)) {
    }
    return bounds;
}
