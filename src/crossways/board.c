/* The board's geometry: the ends of a line, chains and reflections. */
#include "crossways/board.h"

#include <string.h>

const Point directions[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

ShortString size_id(Size size) {
    return size.columns == size.rows ? short_printf("%d", size.rows)
                                     : short_printf("%dx%d", size.columns, size.rows);
}

Side shorter_way(const Rules *rules) {
    return rules->columns == rules->rows ? NOBODY : rules->rows < rules->columns ? RED : BLUE;
}

void line_ends(Size size, Side side, Move crossing, Point ends[2]) {
    int x = 2 * crossing % (2 * size.columns - 1) + 1;
    int y = 2 * crossing / (2 * size.columns - 1) + 1;
    bool upright = (x % 2 == 1) == (side == RED);
    ends[0] = (Point){(x - !upright) / 2, (y - upright) / 2};
    ends[1] = (Point){(x + !upright) / 2, (y + upright) / 2};
}

Move line_from(Size size, Side side, Point dot, Point direction) {
    int x = 2 * dot.column + (side == RED) + direction.column;
    int y = 2 * dot.row + (side == BLUE) + direction.row;
    if (x < 1 || y < 1 || x >= 2 * size.columns || y >= 2 * size.rows)
        return NO_MOVE;
    return ((y - 1) * (2 * size.columns - 1) + x - 1) / 2;
}

/* Follows the direction in which each dot was reached back to the first edge. */
static void mark_chain(Size size, Side side, int dot, const uint8_t *reached_by, bool *chain) {
    while (!on_first_edge(size, side, dot)) {
        Point at = dot_at(size, side, dot);
        Point back = directions[(reached_by[dot] + 2) % 4];
        chain[line_from(size, side, at, back)] = true;
        dot = dot_index(size, side, step_from(at, back));
    }
}

bool has_chain(const Rules *rules, const Position *position, Side side, bool *chain) {
    enum { UNREACHED = 4 };
    Size size = board_size(rules);
    uint8_t reached_by[MAX_DOTS];
    int queue[MAX_DOTS];
    int count = 0;
    memset(reached_by, UNREACHED, sizeof reached_by);
    for (; count < edge_length(size, side); count++) {
        reached_by[count] = 0;
        queue[count] = count;
    }
    for (int next = 0; next < count; next++) {
        if (on_second_edge(size, queue[next])) {
            if (chain)
                mark_chain(size, side, queue[next], reached_by, chain);
            return true;
        }
        Point dot = dot_at(size, side, queue[next]);
        for (uint8_t way = 0; way < 4; way++) {
            Move line = line_from(size, side, dot, directions[way]);
            if (line == NO_MOVE || position->owner[line] != side)
                continue;
            int neighbour = dot_index(size, side, step_from(dot, directions[way]));
            if (reached_by[neighbour] == UNREACHED) {
                reached_by[neighbour] = way;
                queue[count++] = neighbour;
            }
        }
    }
    return false;
}

static Move reflected(const Rules *rules, Move crossing, bool across, bool upward) {
    int width = 2 * rules->columns - 1;
    int height = 2 * rules->rows - 1;
    int x = 2 * crossing % width;
    int y = 2 * crossing / width;
    return ((upward ? height - 1 - y : y) * width + (across ? width - 1 - x : x)) / 2;
}

bool is_first_reflection(const Rules *rules, const Move crossings[2]) {
    for (int way = 1; way < 4; way++) {
        Move one = reflected(rules, crossings[0], way & 1, way & 2);
        Move another =
            crossings[1] == NO_MOVE ? NO_MOVE : reflected(rules, crossings[1], way & 1, way & 2);
        if (one < crossings[0] || (one == crossings[0] && another < crossings[1]))
            return false;
    }
    return true;
}
