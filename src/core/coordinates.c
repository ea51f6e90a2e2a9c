/* Names and reads points such as c3. */
#include <stdlib.h>
#include <string.h>

#include "core/notation.h"
#include "core/unicode.h"

/* Stands for a row or column numbered 0, which would pass for EVERY. */
enum { OFF_BOARD = MAX_PLACES };

ShortString point_id(Point point) {
    return short_printf("%c%d", 'a' + point.column, point.row + 1);
}

ShortString column_name(int column, Perspective pov) {
    return pov.words ? capitalized(short_printf("%s", column_word(column)))
                     : short_printf("%c", 'A' + column);
}

ShortString point_name(Point point, Perspective pov) {
    return short_printf("%s%s%d", column_name(point.column, pov).chars, pov.words ? " " : "",
                        point.row + 1);
}

int grid_distance(Point from, Point to) {
    return abs(from.column - to.column) + abs(from.row - to.row);
}

static ShortString measure(const Rules *rules) {
    return short_printf("%d by %d", rules->columns, rules->rows);
}

static ShortString id(const Rules *rules, Point point) {
    (void)rules;
    return point_id(point);
}

static ShortString name(const Rules *rules, Point point, Perspective pov) {
    (void)rules;
    return point_name(point, pov);
}

static bool scan_points(const Rules *rules, int most, const char **at, TypedMove *typed) {
    (void)rules;
    typed->count = scan_point(at, &typed->points[0]);
    if (typed->count == 0 || most == 1)
        return typed->count > 0;
    const char *rest = *at;
    scan_joiner(&rest);
    Point step;
    if (scan_direction(&rest, &step))
        typed->points[1] =
            (Point){typed->points[0].column + step.column, typed->points[0].row + step.row};
    else if (!scan_point(&rest, &typed->points[1]))
        return true;
    typed->count = 2;
    *at = rest;
    return true;
}

/* Dictation writes "c3 to c4" as "c32 c4". */
static void split_misheard_to(TypedMove *typed, const char *line) {
    Point *from = &typed->points[0];
    int row = from->row + 1;
    Point split = {from->column, row / 10 - 1};
    if (typed->count == 2 && row % 10 == 2 && !strchr(line, '-') && !strstr(line, "to") &&
        grid_distance(*from, typed->points[1]) > 1 && grid_distance(split, typed->points[1]) == 1 &&
        split.row >= 0)
        *from = split;
}

static bool ends_politely(const char *at) {
    const char *rest = at + strspn(at, " ,");
    return at_end(starts_with(rest, "please") ? rest + strlen("please") : rest);
}

static bool read_points(const Rules *rules, int most, const char *simple, const char *line,
                        TypedMove *typed, Error *error) {
    const char *at = simple;
    while (!scan_points(rules, most, &at, typed) && scan_lead_in(&at)) {
    }
    split_misheard_to(typed, simple);
    if (typed->count > 0 && ends_politely(at))
        return true;
    Point more;
    scan_joiner(&at);
    if (typed->count > 0 && scan_point(&at, &more))
        return fail(error, "That is more than one move.");
    return fail(error, "Cannot read %s as a move.", quoted(line).chars);
}

static bool read_row_and_column(const Rules *rules, const char *text, Area *area, Error *error) {
    (void)rules;
    const char *rest = text;
    Point point = {0, 1};
    bool column = area->column != EVERY && scan_column(&rest, &point.column);
    bool row = area->row != EVERY && scan_number(&rest, &point.row);
    if (!at_end(rest) || (*text && !column && !row))
        return fail(error, "Cannot read %s there. Try %s.", quoted(text).chars,
                    area->column == EVERY ? "row 1"
                    : area->row == EVERY  ? "column a"
                                          : "look a1");
    if (row && point.row == 0)
        point.row = OFF_BOARD;
    *area = (Area){column ? point.column : EVERY, row ? point.row - 1 : EVERY};
    return true;
}

const Naming by_coordinates = {
    .has_coordinates = true,
    .measure = measure,
    .id = id,
    .name = name,
    .scan_move = scan_points,
    .read_move = read_points,
    .read_area = read_row_and_column,
};

int column_numbered(int number) {
    return number > 0 ? number - 1 : OFF_BOARD;
}

static bool scan_spoken_column(const char **at, TypedMove *typed) {
    Point *point = typed->points;
    int number;
    if (scan_point(at, point)) {
        point->row = point->row < 0 ? OFF_BOARD : point->row;
    } else if (scan_column(at, &point->column)) {
        point->row = EVERY;
    } else if (scan_number(at, &number)) {
        *point = (Point){column_numbered(number), EVERY};
    } else {
        return false;
    }
    typed->count = 1;
    return true;
}

/* Only "d" or "d1". Among other words, "Charlie" may be a player and "2" may number a turn. */
static bool scan_written_column(const Rules *rules, int most, const char **at, TypedMove *typed) {
    (void)rules;
    (void)most;
    const char *start = *at + strspn(*at, " ,;");
    if (!is_letter(*start) || is_letter(start[1]))
        return false;
    size_t length = 1 + strspn(start + 1, "0123456789");
    *at = start + length;
    return scan_spoken_column(&(const char *){short_from(start, length).chars}, typed);
}

static bool scan_column_lead_in(const char **at) {
    const char *rest = *at + strspn(*at, " ,");
    if (!is_listed("column drop disc into number", first_word(&rest).chars))
        return scan_lead_in(at);
    *at = rest;
    return true;
}

/* "A", "I" and "two" may be columns or may lead in, so the move is what ends the line. */
static bool read_square_or_column(const Rules *rules, int most, const char *simple,
                                  const char *line, TypedMove *typed, Error *error) {
    (void)most;
    if (!has_wide_numbers(rules) && strspn(simple, "123456789") > 1)
        return fail(error, "That is more than one move.");
    const char *at = simple;
    const char *rest;
    do {
        rest = at;
        if (scan_spoken_column(&rest, typed) && ends_politely(rest))
            return true;
    } while (scan_column_lead_in(&at));
    TypedMove more;
    if (typed->count > 0 && scan_spoken_column(&rest, &more))
        return fail(error, "That is more than one move.");
    typed->count = 0;
    return fail(error, "Cannot read %s as a move.", quoted(line).chars);
}

/* A number alone is a row, unless only a column was asked for. */
static bool read_area_of_columns(const Rules *rules, const char *text, Area *area, Error *error) {
    const char *rest = text;
    int number;
    if (area->row != EVERY || !scan_number(&rest, &number) || !at_end(rest))
        return read_row_and_column(rules, text, area, error);
    area->column = column_numbered(number);
    return true;
}

const Naming by_columns = {
    .has_coordinates = true,
    .has_column_moves = true,
    .measure = measure,
    .id = id,
    .name = name,
    .scan_move = scan_written_column,
    .read_move = read_square_or_column,
    .read_area = read_area_of_columns,
};
