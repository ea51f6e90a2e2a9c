/* Finds a network's points and edges, and reads their names. */
#include "core/graph.h"

#include <string.h>

#include "core/unicode.h"

int find_edge(const Graph *graph, int one, int another) {
    for (int edge = 0; edge < graph->edge_count; edge++) {
        const uint8_t *ends = graph->ends[edge];
        if ((ends[0] == one && ends[1] == another) || (ends[1] == one && ends[0] == another))
            return edge;
    }
    return -1;
}

int find_point(const Graph *graph, const char *name) {
    for (int point = 0; point < graph->point_count; point++)
        if (same(graph->points[point].name, name))
            return point;
    return NO_POINT;
}

bool read_point(const Graph *graph, const char *name, int *point, Error *error) {
    *point = find_point(graph, name);
    return *point != NO_POINT || fail(error, "This network has no point %s.", quoted(name).chars);
}

ShortString scan_name(const char **at) {
    const char *start = *at + strspn(*at, " -.,;:!?()[]{}<>|");
    const char *end = start;
    while (is_letter(*end) || is_digit(*end))
        end++;
    *at = end;
    return short_from(start, (size_t)(end - start));
}

bool scan_ends(const Graph *graph, const char **at, Point points[2], int *count, Error *error) {
    const char *rest = *at;
    for (*count = 0; *count < 2; ++*count) {
        ShortString name = scan_name(&rest);
        const char *after = rest;
        if (*count == 1 && *rest == ' ' && is_listed("to dash", name.chars) &&
            find_point(graph, name.chars) == NO_POINT && scan_name(&after).chars[0])
            name = scan_name(&rest);
        if (!name.chars[0])
            return *count > 0 || fail(error, "Cannot read %s as an edge.", quoted(*at).chars);
        points[*count].row = 0;
        if (!read_point(graph, name.chars, &points[*count].column, error))
            return false;
        *at = rest;
    }
    return true;
}
