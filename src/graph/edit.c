/* Adds, moves and removes a network's points and edges. */
#include "graph/edit.h"

#include <string.h>

#include "core/sets.h"
#include "core/unicode.h"

/* Shorter names first, so that "p2" comes before "p10". */
static bool comes_before(const char *one, const char *another) {
    size_t lengths[2] = {strlen(one), strlen(another)};
    return lengths[0] != lengths[1] ? lengths[0] < lengths[1] : strcmp(one, another) < 0;
}

static void renumber_from(Graph *graph, int first, int change) {
    for (int edge = 0; edge <= graph->edge_count; edge++) {
        uint8_t *pair = edge < graph->edge_count ? graph->ends[edge] : graph->terminals;
        for (int end = 0; end < 2; end++)
            if (pair[end] >= first)
                pair[end] = (uint8_t)(pair[end] + change);
    }
}

bool graph_add_point(Graph *graph, const char *name, int *point, Error *error) {
    *point = find_point(graph, name);
    if (*point != NO_POINT)
        return true;
    size_t length = strlen(name);
    if (length == 0 || length > LONGEST_POINT_NAME)
        return fail(error, "A point's name has 1 to %d letters and digits, unlike %s.",
                    LONGEST_POINT_NAME, quoted(name).chars);
    if (graph->point_count == MOST_POINTS)
        return fail(error, "There is no room for the point %s: the limit is %d points.",
                    quoted(name).chars, MOST_POINTS);
    int at = graph->point_count++;
    for (; at > 0 && comes_before(name, graph->points[at - 1].name); at--)
        graph->points[at] = graph->points[at - 1];
    graph->points[at] = (GraphPoint){.placed = false};
    memcpy(graph->points[at].name, name, length);
    renumber_from(graph, at, 1);
    *point = at;
    return true;
}

bool graph_add_edge(Graph *graph, const char *from, const char *to, Error *error) {
    int ends[2];
    if (same(from, to))
        return fail(error, "The edge %s is a loop: an edge joins two different points.",
                    quoted(short_printf("%s-%s", from, to).chars).chars);
    if (graph->edge_count == MOST_EDGES)
        return fail(error, "There is no room for the edge %s: the limit is 1,200 edges.",
                    quoted(short_printf("%s-%s", from, to).chars).chars);
    if (!graph_add_point(graph, from, &ends[0], error) ||
        !graph_add_point(graph, to, &ends[1], error))
        return false;
    ends[0] = find_point(graph, from);
    int twin = find_edge(graph, ends[0], ends[1]);
    if (twin >= 0)
        memmove(graph->ends[twin + 1], graph->ends[twin],
                (size_t)(graph->edge_count - twin) * sizeof *graph->ends);
    for (int end = 0; end < 2 && twin < 0; end++)
        graph->ends[graph->edge_count][end] = (uint8_t)ends[end];
    graph->edge_count++;
    return true;
}

bool refuse_name(const char *start, Error *error) {
    return fail(error,
                "Cannot read the name %s %s: a point's name is the letters a to z and digits.",
                *start ? "that begins" : "that follows", *start ? quoted(start).chars : "an edge");
}

bool graph_place_point(Graph *graph, int point, const char *position, Error *error) {
    GraphPoint *placed = &graph->points[point];
    const char *rest = position;
    int x;
    int y;
    bool read = !strchr(rest, '-') && scan_number(&rest, &x);
    rest += *rest == '/';
    if (!read || !scan_number(&rest, &y) || !at_end(rest) || x > GRAPH_SPAN || y > GRAPH_SPAN)
        return fail(error, "The position of %s must be two numbers from 0 to %d, not %s.",
                    quoted(placed->name).chars, GRAPH_SPAN, quoted(position).chars);
    placed->placed = true;
    placed->x = (uint8_t)x;
    placed->y = (uint8_t)y;
    return true;
}

bool graph_set_points(Graph *graph, const char *list, Error *error) {
    for (ShortString name = scan_name(&list); name.chars[0]; name = scan_name(&list)) {
        int point;
        int length = *list == '/' ? (int)strcspn(list, " ,;") : 0;
        if (!graph_add_point(graph, name.chars, &point, error) ||
            (length > 0 &&
             !graph_place_point(graph, point, short_printf("%.*s", length - 1, list + 1).chars,
                                error)))
            return false;
        list += length;
    }
    return !*list || refuse_name(list, error);
}

bool graph_set_terminals(Graph *graph, const char *names, Error *error) {
    const char *rest = names;
    Point points[2];
    int count = 0;
    if (!at_end(names) && !scan_ends(graph, &rest, points, &count, error))
        return false;
    if (count < 2 || !at_end(rest))
        return fail(error, "Name two terminals, as in \"terminals s t\", not %s.",
                    quoted(names).chars);
    if (points[0].column == points[1].column)
        return fail(error, "The terminals must be two different points, and both are %s.",
                    quoted(graph->points[points[0].column].name).chars);
    for (int end = 0; end < 2; end++)
        graph->terminals[end] = (uint8_t)points[end].column;
    return true;
}

void graph_remove_edge(Graph *graph, int edge) {
    int last = --graph->edge_count;
    memmove(graph->ends + edge, graph->ends + edge + 1,
            (size_t)(last - edge) * sizeof *graph->ends);
    memset(graph->ends[last], 0, sizeof *graph->ends);
}

void graph_remove_point(Graph *graph, int point) {
    for (int edge = graph->edge_count - 1; edge >= 0; edge--)
        if (graph->ends[edge][0] == point || graph->ends[edge][1] == point)
            graph_remove_edge(graph, edge);
    int last = --graph->point_count;
    for (int at = point; at < last; at++)
        graph->points[at] = graph->points[at + 1];
    graph->points[last] = (GraphPoint){.placed = false};
    renumber_from(graph, point + 1, -1);
}

ShortString unused_point_name(const Graph *graph) {
    for (int i = 0;; i++) {
        ShortString name =
            i < 26 ? short_printf("%c", 'a' + i) : short_printf("%c%d", 'a' + i % 26, i / 26);
        if (find_point(graph, name.chars) == NO_POINT)
            return name;
    }
}

static bool are_terminals_joined(const Graph *graph) {
    int part[MOST_POINTS];
    sets_init(part, MOST_POINTS);
    for (int edge = 0; edge < graph->edge_count; edge++)
        sets_join(part, graph->ends[edge][0], graph->ends[edge][1]);
    return sets_find(part, graph->terminals[0]) == sets_find(part, graph->terminals[1]);
}

void settle_network(Rules *rules) {
    rules->unplayable = !are_terminals_joined(&rules->graph);
    rules_clear_start(rules, rules->graph.edge_count);
}
