#include "view/network.h"

#include "core/json.h"
#include "core/notation.h"
#include "graph/layout.h"

/* In the units of a board, in which a line is about a third wide, so more points get more room. */
static int width_for(const Graph *graph) {
    int width = 9;
    while (width * width < 9 * graph->point_count)
        width++;
    return width;
}

/* Parallel edges fan out to either side: -1 and 1, or -2, 0 and 2. */
static int bend_of(const Graph *graph, int edge) {
    int before = 0;
    int after = 0;
    while (is_twin(graph, edge - before))
        before++;
    while (is_twin(graph, edge + after + 1))
        after++;
    return before - after;
}

void write_network_frame(const Graph *network, Text *json) {
    Graph graph = *network;
    graph_lay_out(&graph);
    json_open_object(json, "frame");
    json_integer(json, "width", width_for(&graph));
    json_integer(json, "height", width_for(&graph));
    json_string(json, "style", "network");
    json_open_array(json, "points");
    for (int point = 0; point < graph.point_count; point++) {
        json_open_object(json, NULL);
        json_string(json, "name", graph.points[point].name);
        json_integer(json, "x", graph.points[point].x);
        json_integer(json, "y", graph.points[point].y);
        json_close_object(json);
    }
    json_close_array(json);
    json_open_array(json, "terminals");
    for (int end = 0; end < 2; end++)
        json_integer(json, NULL, graph.terminals[end]);
    json_close_array(json);
    json_open_array(json, "edges");
    for (int edge = 0; edge < graph.edge_count; edge++) {
        json_open_array(json, NULL);
        json_integer(json, NULL, graph.ends[edge][0]);
        json_integer(json, NULL, graph.ends[edge][1]);
        json_integer(json, NULL, bend_of(&graph, edge));
        json_integer(json, NULL, clearest_share(&graph, edge));
        json_close_array(json);
    }
    json_close_array(json);
    json_close_object(json);
}
