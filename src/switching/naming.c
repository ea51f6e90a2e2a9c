#include "switching/naming.h"

static ShortString measure(const Rules *rules) {
    return short_printf("%d points and %d edge%s", rules->graph.point_count, rules->places,
                        plural(rules->places));
}

static ShortString id(const Rules *rules, Point point) {
    return short_printf("%s", rules->graph.points[point.column].name);
}

static ShortString name(const Rules *rules, Point point, Perspective pov) {
    (void)pov;
    return capitalized(id(rules, point));
}

static bool scan_edge(const Rules *rules, int most, const char **at, TypedMove *typed) {
    (void)most;
    Error unused;
    return scan_ends(&rules->graph, at, typed->points, &typed->count, &unused);
}

static bool read_edge(const Rules *rules, int most, const char *simple, const char *line,
                      TypedMove *typed, Error *error) {
    (void)most;
    (void)line;
    return scan_ends(&rules->graph, &simple, typed->points, &typed->count, error) &&
           (at_end(simple) || fail(error, "That is more than one move."));
}

static bool read_one_point(const Rules *rules, const char *text, Area *area, Error *error) {
    return read_point(&rules->graph, text, &area->column, error);
}

const Naming by_point_names = {
    .measure = measure,
    .id = id,
    .name = name,
    .scan_move = scan_edge,
    .read_move = read_edge,
    .read_area = read_one_point,
};
