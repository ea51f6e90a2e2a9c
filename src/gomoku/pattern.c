#include "gomoku/pattern.h"

const Point ray_steps[RAYS] = {{-1, 0},  {1, 0}, {0, -1}, {0, 1},
                               {-1, -1}, {1, 1}, {-1, 1}, {1, -1}};

/* Two ways to five that lack the same stones but for one make an open line. */
Line classify(const Rules *rules, Flank one, Flank another) {
    int length = rules->variant[LINE];
    int before = length_of(one);
    unsigned stones = (2U * (another ^ 1U << length_of(another)) + 1) << before;
    for (int i = 0; i < before; i++)
        stones |= (one >> i & 1U) << (before - 1 - i);
    int fewest = length;
    bool open = false;
    unsigned previous = 0;
    for (int start = 0; start + length <= before + 1 + length_of(another); start++) {
        unsigned way = ((1U << length) - 1) << start;
        unsigned missing = way & ~stones;
        int count = __builtin_popcount(missing);
        if (!(way >> before & 1) || count > fewest ||
            (rules->variant[EXACT] && (way << 1 | way >> 1) & ~way & stones))
            continue;
        open = count == fewest && (open || __builtin_popcount(missing ^ previous) == 2);
        fewest = count;
        previous = missing;
    }
    if (fewest > 3 || fewest == length)
        return NO_LINE;
    return fewest == 0 ? FIVE : (Line)(FIVE - 2 * fewest + open);
}

Move point_along(const Rules *rules, Move from, int ray, int steps) {
    Point point = point_of_square(rules, from);
    point.column += steps * ray_steps[ray].column;
    point.row += steps * ray_steps[ray].row;
    return is_on_grid(rules, point) ? square_at(rules, point) : NO_MOVE;
}

int count_run(const Rules *rules, const Position *position, Move stone, int ray) {
    for (int count = 0;; count++) {
        Move next = point_along(rules, stone, ray, count + 1);
        if (next == NO_MOVE || position->owner[next] != position->owner[stone])
            return count;
    }
}

static Flank flank_of(const Rules *rules, const Position *position, Side side, Move from, int ray) {
    unsigned stones = 0;
    int length = 0;
    for (; length < reach_of(rules); length++) {
        Move point = point_along(rules, from, ray, length + 1);
        if (point == NO_MOVE || position->owner[point] == other_side(side))
            break;
        stones |= (unsigned)(position->owner[point] == side) << length;
    }
    return (Flank)(stones | 1U << length);
}

Line line_through(const Rules *rules, const Position *position, Side side, Move point,
                  int direction) {
    return classify(rules, flank_of(rules, position, side, point, 2 * direction),
                    flank_of(rules, position, side, point, 2 * direction + 1));
}

Line best_line_through(const Rules *rules, const Position *position, Side side, Move point) {
    Line best = NO_LINE;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Line line = line_through(rules, position, side, point, direction);
        best = line > best ? line : best;
    }
    return best;
}
