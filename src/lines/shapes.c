/* Lists a board's winning shapes, and judges a position by them. */
#include <string.h>

#include "lines/lines.h"

/* Along a row, up a column, and up to the right and to the left. */
static const Point steps[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
static const Point block[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
enum { BLOCK = COUNT_OF(steps) };

static Point nth_point(int way, Point first, int index) {
    Point offset =
        way == BLOCK ? block[index] : (Point){index * steps[way].column, index * steps[way].row};
    return (Point){first.column + offset.column, first.row + offset.row};
}

static Move square_beyond(const Rules *rules, int way, Point first, int index) {
    if (!rules->variant[EXACT])
        return NO_MOVE;
    Point point = nth_point(way, first, index);
    return is_on_grid(rules, point) ? square_at(rules, point) : NO_MOVE;
}

bool next_shape(const Rules *rules, Shape *shape) {
    for (; shape->way <= BLOCK; shape->way++, shape->next = 0) {
        shape->length =
            shape->way == BLOCK ? rules->variant[PATCH] * COUNT_OF(block) : rules->variant[LINE];
        while (shape->length > 0 && shape->next < rules->places) {
            Point first = point_of_square(rules, shape->next++);
            Point last = nth_point(shape->way, first, shape->length - 1);
            if (last.row >= rules->rows)
                break;
            if (last.column < 0 || last.column >= rules->columns)
                continue;
            for (int i = 0; i < shape->length; i++)
                shape->squares[i] = square_at(rules, nth_point(shape->way, first, i));
            shape->beyond[0] = square_beyond(rules, shape->way, first, -1);
            shape->beyond[1] = square_beyond(rules, shape->way, first, shape->length);
            return true;
        }
    }
    return false;
}

enum { BLOCKED = LONGEST_LINE + 1 };

/* Lists the squares that a side lacks of a shape. Returns how many, or BLOCKED. */
static int find_missing(const Shape *shape, const Position *position, Side side, Move *missing) {
    int count = 0;
    for (int end = 0; end < 2; end++)
        if (shape->beyond[end] != NO_MOVE && position->owner[shape->beyond[end]] == side)
            return BLOCKED;
    for (int i = 0; i < shape->length; i++) {
        Side owner = position->owner[shape->squares[i]];
        if (owner == other_side(side))
            return BLOCKED;
        if (owner == NOBODY)
            missing[count++] = shape->squares[i];
    }
    return count;
}

bool has_shape(const Rules *rules, const Position *position, Side side, bool *winning) {
    bool won = false;
    Move missing[LONGEST_LINE];
    for (Shape shape = {0}; next_shape(rules, &shape);) {
        if (find_missing(&shape, position, side, missing) > 0)
            continue;
        won = true;
        for (int i = 0; winning && i < shape.length; i++)
            winning[shape.squares[i]] = true;
    }
    return won;
}

int find_finishing_squares(const Rules *rules, const Position *position, Side side, Move *threats) {
    const Referee *referee = referee_of(rules);
    bool finishes[MAX_PLACES] = {0};
    Move missing[LONGEST_LINE];
    for (Shape shape = {0}; next_shape(rules, &shape);)
        if (find_missing(&shape, position, side, missing) == 1)
            finishes[missing[0]] = true;
    int count = 0;
    for (Move square = 0; square < rules->places; square++) {
        if (!finishes[square] || (referee->allows && !referee->allows(rules, position, square)))
            continue;
        if (threats)
            threats[count] = square;
        count++;
    }
    return count;
}

int find_nearest_shape(const Rules *rules, const Position *position, Side side, Move *route) {
    int least = BLOCKED;
    Move missing[LONGEST_LINE];
    for (Shape shape = {0}; next_shape(rules, &shape);) {
        int count = find_missing(&shape, position, side, missing);
        if (count >= least)
            continue;
        least = count;
        memcpy(route, missing, (size_t)count * sizeof *route);
    }
    return least == BLOCKED ? 0 : least;
}
