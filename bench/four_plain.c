#include "four_plain.h"

#include "four/table.h"

static bool reaches(const PlainSearch *search, Discs discs, int left, int target) {
    const Rack *rack = &search->rack;
    Cells empty = empty_cells(rack, discs);
    Cells moves = safe_moves(playable_cells(rack, discs), threat_cells(rack, discs.theirs, empty));
    if (!moves)
        return -score_of_win(left - 1) >= target;
    if (target > score_of_win(left - 2) || target <= -score_of_win(left - 3))
        return target <= 0;

    /* An entry is a key, a target, and whether that was reached. */
    uint64_t *entry = &search->table[hash_key(key_of(discs)) >> (64 - search->bits)];
    int known = (int)(*entry >> 1 & 63) - SCORE_LIMIT;
    if (*entry >> 7 == key_of(discs) && (*entry & 1 ? known >= target : known <= target))
        return *entry & 1;

    Cells cells[MOST_COLUMNS];
    int made[MOST_COLUMNS];
    int count = 0;
    for (int i = 0; i < rack->columns; i++) {
        Cells cell = moves & column_cells(rack, rack->columns / 2 + (i % 2 ? -(i + 1) : i) / 2);
        if (!cell)
            continue;
        int number = count_cells(threat_cells(rack, discs.mine | cell, empty ^ cell));
        int slot = count++;
        for (; slot > 0 && made[slot - 1] < number; slot--) {
            cells[slot] = cells[slot - 1];
            made[slot] = made[slot - 1];
        }
        cells[slot] = cell;
        made[slot] = number;
    }
    bool reached = false;
    for (int i = 0; i < count && !reached; i++)
        reached = !reaches(search, after_dropping(discs, cells[i]), left - 1, 1 - target);
    *entry = key_of(discs) << 7 | (uint64_t)(target + SCORE_LIMIT) << 1 | reached;
    return reached;
}

int plain_score(const PlainSearch *search, Discs discs, int least, int most) {
    int left = count_cells(empty_cells(&search->rack, discs));
    while (least < most) {
        int target = least + (most - least + 1) / 2;
        if (reaches(search, discs, left, target))
            least = target;
        else
            most = target - 1;
    }
    return least;
}
