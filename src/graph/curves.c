#include "graph/curves.h"

#include <stdlib.h>

int frame_width(const Graph *graph) {
    int width = 9;
    while (width * width < 9 * graph->point_count)
        width++;
    return width;
}

void copy_positions(const Graph *graph, Coordinates *at) {
    for (int point = 0; point < graph->point_count; point++)
        at[point] = coordinates_of(graph, point);
}

static double distance_to_line(Coordinates point, Coordinates from, Coordinates to) {
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    double along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy + 1e-9);
    along = clamp(along, 0, 1);
    return distance(point, (Coordinates){from.x + along * dx, from.y + along * dy});
}

static Coordinates along_curve(Coordinates from, Coordinates to, int bow, double share) {
    double aside = 2 * share * (1 - share) * bow / distance(from, to);
    return (Coordinates){from.x + share * (to.x - from.x) + aside * (to.y - from.y),
                         from.y + share * (to.y - from.y) - aside * (to.x - from.x)};
}

/* How far a curve comes within `room` of a point. */
static double depth_of_curve(Coordinates point, double room, Coordinates from, Coordinates to,
                             int bow) {
    enum { PARTS = 6 };
    double nearest = distance_to_line(point, from, to);
    if (bow != 0 && nearest < room + abs(bow) / 2.0) {
        nearest = room;
        for (int part = 0; part < PARTS; part++)
            nearest = clamp(distance_to_line(point, along_curve(from, to, bow, 1.0 * part / PARTS),
                                             along_curve(from, to, bow, (part + 1.0) / PARTS)),
                            0, nearest);
    }
    return clamp(room - nearest, 0, room);
}

/* A point's disc or a terminal's ring, half of a secured edge, and a gap between the two. */
static double room_around(const Graph *graph, int point) {
    bool is_terminal = point == graph->terminals[0] || point == graph->terminals[1];
    return (is_terminal ? 90.0 : 72.0) / frame_width(graph);
}

static int first_twin(const Graph *graph, int edge) {
    while (is_twin(graph, edge))
        edge--;
    return edge;
}

static int last_twin(const Graph *graph, int edge) {
    while (is_twin(graph, edge + 1))
        edge++;
    return edge;
}

/* Parallel edges spread evenly to either side, and more closely when there are many. */
static int fan_of(const Graph *graph, int edge) {
    int first = first_twin(graph, edge);
    int last = last_twin(graph, edge);
    return first == last
               ? 0
               : (2 * edge - first - last) * 340 / (3 + last - first) / frame_width(graph);
}

static double intrusion_if_bent(const Graph *graph, const Coordinates *at, int edge, int point,
                                int bend) {
    const uint8_t *ends = graph->ends[edge];
    if (ends[0] == point || ends[1] == point)
        return 0;
    return depth_of_curve(at[point], room_around(graph, point), at[ends[0]], at[ends[1]],
                          fan_of(graph, edge) + bend);
}

double intrusion(const Graph *graph, const Coordinates *at, int edge, int point) {
    return intrusion_if_bent(graph, at, edge, point, 0);
}

/* An edge and its parallels bend together, and must stay within the picture's margin. */
static double cost_of_bend(const Graph *graph, const Coordinates *at, int edge, int bend) {
    const double reach = GRAPH_SPAN / 2.0 + 75.0 / frame_width(graph);
    const uint8_t *ends = graph->ends[edge];
    double cost = 0;
    for (int twin = first_twin(graph, edge); twin <= last_twin(graph, edge); twin++) {
        Coordinates top = along_curve(at[ends[0]], at[ends[1]], fan_of(graph, twin) + bend, 0.5);
        if (bend != 0 && (fabs(top.x - 50) > reach || fabs(top.y - 50) > reach))
            return INFINITY;
        for (int point = 0; point < graph->point_count; point++) {
            double depth = intrusion_if_bent(graph, at, twin, point, bend);
            cost += depth * depth;
        }
    }
    return cost;
}

int edge_bow(const Graph *graph, int edge) {
    enum { STEP = 3, MOST_BEND = 60 };
    const double slight = 1; /* it only narrows the gap, and is not worth a bend */
    Coordinates at[MOST_POINTS];
    copy_positions(graph, at);
    int side = first_twin(graph, edge) % 2 ? -1 : 1; /* so that two bent edges seldom meet */
    int best = 0;
    double least = graph->edge_count <= FEW_EDGES ? cost_of_bend(graph, at, edge, 0) : 0;
    for (int bend = STEP; bend <= MOST_BEND && least > slight;
         bend = bend > 0 ? -bend : STEP - bend) {
        double cost = cost_of_bend(graph, at, edge, side * bend);
        if (cost < least) {
            least = cost;
            best = side * bend;
        }
    }
    return fan_of(graph, edge) + best;
}

int clearest_share(const Graph *graph, int edge) {
    static const int shares[] = {50, 38, 62, 28, 72};
    const uint8_t *ends = graph->ends[edge];
    int best = shares[0];
    double most = 0;
    for (int i = 0; i < COUNT_OF(shares) && graph->edge_count <= FEW_EDGES; i++) {
        Coordinates at = along_curve(coordinates_of(graph, ends[0]), coordinates_of(graph, ends[1]),
                                     0, shares[i] / 100.0);
        double room = 6;
        for (int other = 0; other < graph->edge_count; other++)
            if (memcmp(graph->ends[other], ends, sizeof *graph->ends) != 0)
                room = clamp(distance_to_line(at, coordinates_of(graph, graph->ends[other][0]),
                                              coordinates_of(graph, graph->ends[other][1])),
                             0, room);
        if (room > most) {
            most = room;
            best = shares[i];
        }
    }
    return best;
}
