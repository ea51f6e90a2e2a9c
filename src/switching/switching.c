/* The Shannon switching game behind the game interface: its notation and its help. */
#include "switching/switching.h"

#include "core/notation.h"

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

/* Named points count as the columns of one row. */
static const Naming by_point_names = {
    .measure = measure,
    .id = id,
    .name = name,
    .scan_move = scan_edge,
    .read_move = read_edge,
    .read_area = read_one_point,
};

static Frame frame(const Rules *rules) {
    const Graph *graph = &rules->graph;
    Lattice points = {.columns = graph->point_count, .rows = 1};
    Point first = {graph->terminals[0], 0};
    Point second = {graph->terminals[1], 0};
    return (Frame){.graph = graph,
                   .grids = {points, points},
                   .goals = {{RED, first, first}, {RED, second, second}},
                   .goal_count = 2};
}

static void points_of(const Rules *rules, Side side, Move edge, Point points[2]) {
    (void)side;
    for (int end = 0; end < 2; end++)
        points[end] = (Point){rules->graph.ends[edge][end], 0};
}

static bool locate(const Rules *rules, const Point *points, int count, Perspective pov, Move *edge,
                   Error *error) {
    ShortString from = dot_name(rules, points[0], pov);
    if (count < 2)
        return fail(error, "An edge needs two points, and %s is only one.", from.chars);
    if (points[0].column == points[1].column)
        return fail(error, "That is the same point twice.");
    *edge = find_edge(&rules->graph, points[0].column, points[1].column);
    return *edge != NO_MOVE || fail(error, "No edge joins %s and %s.", from.chars,
                                    dot_name(rules, points[1], pov).chars);
}

static const Notation notation = {
    .side_ids = {"red", "blue"},
    .side_names = {"Red", "Blue"},
    .points_per_move = 2,
    .naming = &by_point_names,
    .points_of = points_of,
    .locate = locate,
    .frame = frame,
};

static const Mechanics mechanics = {&switching_referee, &switching_boards,  &notation,
                                    &switching_speech,  &switching_players, &switching_solver};

const Game switching = {
    .id = "switching",
    .title = "Switching Game",
    .tagline = "Shannon's game on any network: one player joins, the other cuts.",
    .preset = "network web",
    .specialist = true,
    .mechanics = &mechanics,
    .sample = "s-b b-e b-f f-i f-j j-t e-f",
    .rules = "A network has points, edges between them, and two terminals, which are drawn with "
             "rings. The players take turns to take one open edge.\n"
             "Red secures it, and wins by joining the terminals with secured edges. Blue cuts it, "
             "and wins once they can no longer be joined. There are no draws.\n"
             "With best play, a network is won by Red, by Blue, or by whoever starts. The gallery "
             "has each kind, and you can draw your own.",
    .origins = "Claude Shannon, who founded information theory, devised this game. Books call its "
               "players Short and Cut. Crossways is the same game, played on Red's grid.\n"
               "In 1964 Alfred Lehman solved it for every network. The proof draws his answer.",
};
