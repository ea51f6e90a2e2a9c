/* A move is a column, by its letter or its number, since the disc finds its own row. */
#include "four/four.h"
#include "lines/lines.h"

static ShortString column_of_move(const Rules *rules, Move move) {
    return short_printf("%c", 'a' + move % rules->columns);
}

static bool drop(const Rules *rules, const Position *position, Point *point, Perspective pov,
                 Error *error) {
    Point landing = {point->column, height_of(rules, position->owner, point->column)};
    if (landing.row == rules->rows)
        return fail(error, "Column %s is full.", column_name(point->column, pov).chars);
    if (point->row > landing.row)
        return fail(error, "A disc cannot float at %s: it would fall to %s.",
                    point_name(*point, pov).chars, point_name(landing, pov).chars);
    if (point->row == EVERY)
        *point = landing;
    return true;
}

const Notation four_notation = {
    .side_ids = {"red", "yellow"},
    .side_names = {"Red", "Yellow"},
    .points_per_move = 1,
    .naming = &by_columns,
    .points_of = points_of_square,
    .locate = locate_square,
    .frame = frame_of_squares,
    .style = "rack",
    .abbreviate = column_of_move,
    .resolve = drop,
};
