#include "gomoku/runs.h"

/* The side's stones in the fullest way to five through the point. */
static Places fullest_way(const Rules *rules, const Position *position, Side side, Move point,
                          int ray) {
    int length = rules->variant[LINE];
    Places fullest = {0};
    for (int start = 1 - length; start <= 0; start++) {
        Places stones = {0};
        bool open = true;
        for (int i = -1; i <= length; i++) {
            Move at = point_along(rules, point, ray, start + i);
            Side owner = at == NO_MOVE ? other_side(side) : position->owner[at];
            if (i < 0 || i == length)
                open &= !rules->variant[EXACT] || owner != side;
            else if (owner == side)
                add_place(&stones, at);
            else
                open &= owner == NOBODY;
        }
        if (open && stones.count > fullest.count)
            fullest = stones;
    }
    return fullest;
}

Run run_through(const Rules *rules, const Position *position, Side side, Move point,
                int direction) {
    Position next = *position;
    next.owner[point] = (uint8_t)side;
    int ray = 2 * direction + 1;
    Run run = {line_through(rules, &next, side, point, direction),
               .stones = fullest_way(rules, &next, side, point, ray)};
    Line aim = run.line >= FOUR ? FIVE : OPEN_FOUR;
    for (int steps = 1 - rules->variant[LINE];
         steps < rules->variant[LINE] && run.line >= OPEN_THREE && run.line < FIVE; steps++) {
        Move at = point_along(rules, point, ray, steps);
        if (at == NO_MOVE || next.owner[at] != NOBODY)
            continue;
        next.owner[at] = (uint8_t)side;
        if (line_through(rules, &next, side, point, direction) == aim)
            add_place(&run.sequels, at);
        next.owner[at] = NOBODY;
    }
    return run;
}
