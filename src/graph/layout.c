/* Lays out a network by stress majorisation: each pair of points seeks a distance that matches the
 * number of edges between them. Of several tries at a small network, the clearest one is kept. */
#include "graph/layout.h"

#include <math.h>
#include <string.h>

#include "core/random.h"

enum { FAR = 255, FEW_EDGES = 80 };

typedef struct {
    double x;
    double y;
} Spot;

typedef struct {
    const Graph *graph;
    uint8_t hops[MOST_POINTS][MOST_POINTS];
    Spot at[MOST_POINTS];
} Picture;

static double distance(Spot one, Spot another) {
    double dx = one.x - another.x;
    double dy = one.y - another.y;
    return sqrt(dx * dx + dy * dy) + 1e-9;
}

static double clamp(double value, double least, double most) {
    return value < least ? least : value > most ? most : value;
}

static double distance_to_edge(Spot point, Spot from, Spot to) {
    double dx = to.x - from.x;
    double dy = to.y - from.y;
    double along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy + 1e-9);
    along = clamp(along, 0, 1);
    return distance(point, (Spot){from.x + along * dx, from.y + along * dy});
}

/* Points that no path joins are taken to be a little further apart than any that one does. */
static void count_hops(Picture *picture) {
    const Graph *graph = picture->graph;
    int count = graph->point_count;
    int longest = 0;
    memset(picture->hops, FAR, sizeof picture->hops);
    for (int root = 0; root < count; root++) {
        uint8_t *hops = picture->hops[root];
        hops[root] = 0;
        for (int step = 0, grown = 1; grown; step++) {
            grown = 0;
            for (int end = 0; end < 2 * graph->edge_count; end++) {
                const uint8_t *ends = graph->ends[end / 2];
                if (hops[ends[end % 2]] == step && hops[ends[1 - end % 2]] == FAR)
                    grown = hops[ends[1 - end % 2]] = (uint8_t)(step + 1);
            }
            longest = grown > longest ? grown : longest;
        }
    }
    for (int one = 0; one < count; one++)
        for (int another = 0; another < count; another++)
            if (picture->hops[one][another] == FAR)
                picture->hops[one][another] = (uint8_t)(longest + 1);
}

static void relax(Picture *picture) {
    Spot *at = picture->at;
    for (int point = 0; point < picture->graph->point_count; point++) {
        Spot sum = {0, 0};
        double total = 0;
        for (int other = 0; other < picture->graph->point_count; other++) {
            double wanted = picture->hops[point][other];
            if (other == point)
                continue;
            double weight = 1 / (wanted * wanted);
            double stretch = wanted / distance(at[point], at[other]);
            sum.x += weight * (at[other].x + stretch * (at[point].x - at[other].x));
            sum.y += weight * (at[other].y + stretch * (at[point].y - at[other].y));
            total += weight;
        }
        at[point] = (Spot){sum.x / total, sum.y / total};
    }
}

/* Rotates the picture so that the terminals are level, and scales it to the frame. A flat picture
 * is not stretched to the full height. */
static void fit(Picture *picture) {
    Spot *at = picture->at;
    Spot from = at[picture->graph->terminals[0]];
    Spot to = at[picture->graph->terminals[1]];
    Spot way = {(to.x - from.x) / distance(from, to), (to.y - from.y) / distance(from, to)};
    Spot least = {INFINITY, INFINITY};
    Spot most = {-INFINITY, -INFINITY};
    for (Spot *spot = at; spot < at + picture->graph->point_count; spot++) {
        *spot = (Spot){spot->x * way.x + spot->y * way.y, spot->y * way.x - spot->x * way.y};
        least = (Spot){clamp(least.x, -INFINITY, spot->x), clamp(least.y, -INFINITY, spot->y)};
        most = (Spot){clamp(most.x, spot->x, INFINITY), clamp(most.y, spot->y, INFINITY)};
    }
    double width = clamp(most.x - least.x, (most.y - least.y) / 2 + 1e-9, INFINITY);
    double height = clamp(most.y - least.y, width / 2, INFINITY);
    for (Spot *spot = at; spot < at + picture->graph->point_count; spot++)
        *spot = (Spot){50 + 92 * (spot->x - (least.x + most.x) / 2) / width,
                       50 + 84 * (spot->y - (least.y + most.y) / 2) / height};
}

static double room_for_each(const Graph *graph) {
    return clamp(70 / sqrt(graph->point_count), 0, 16);
}

static void separate_close_points(Picture *picture) {
    Spot *at = picture->at;
    double room = room_for_each(picture->graph);
    for (int point = 0; point < picture->graph->point_count; point++) {
        for (int other = 0; other < picture->graph->point_count; other++) {
            double push = (room / distance(at[point], at[other]) - 1) / 2;
            if (other != point && push > 0)
                at[point] = (Spot){clamp(at[point].x + push * (at[point].x - at[other].x), 2, 98),
                                   clamp(at[point].y + push * (at[point].y - at[other].y), 2, 98)};
        }
    }
}

/* Grows as a point comes to lie on an edge that is not its own. `known` may be NULL. */
static double clutter_at(const Picture *picture, int point, const bool *known) {
    const Graph *graph = picture->graph;
    double clutter = 0;
    for (int edge = 0; edge < graph->edge_count; edge++) {
        const uint8_t *ends = graph->ends[edge];
        if (ends[0] != point && ends[1] != point && (!known || (known[ends[0]] && known[ends[1]])))
            clutter += clamp(8 - distance_to_edge(picture->at[point], picture->at[ends[0]],
                                                  picture->at[ends[1]]),
                             0, 8);
    }
    return clutter;
}

static double overlap_of(const Picture *picture) {
    double overlap = 0;
    for (int point = 0; point < picture->graph->point_count; point++)
        overlap += clutter_at(picture, point, NULL);
    return overlap;
}

static double cross_product(Spot from, Spot to, Spot point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static double clutter_of(const Picture *picture) {
    const Graph *graph = picture->graph;
    const Spot *at = picture->at;
    double clutter = overlap_of(picture);
    for (int edge = 0; edge < graph->edge_count; edge++) {
        Spot a = at[graph->ends[edge][0]];
        Spot b = at[graph->ends[edge][1]];
        for (int other = 0; other < edge; other++) {
            Spot c = at[graph->ends[other][0]];
            Spot d = at[graph->ends[other][1]];
            clutter += cross_product(a, b, c) * cross_product(a, b, d) < 0 &&
                       cross_product(c, d, a) * cross_product(c, d, b) < 0;
        }
    }
    return clutter;
}

static void place(GraphPoint *point, Spot spot) {
    point->placed = true;
    point->x = (uint8_t)(spot.x + 0.5); // NOLINT(bugprone-incorrect-roundings): never negative
    point->y = (uint8_t)(spot.y + 0.5); // NOLINT(bugprone-incorrect-roundings)
}

static void lay_out_afresh(Graph *graph, Picture *picture) {
    int tries = graph->edge_count <= FEW_EDGES ? 12 : 1;
    const uint8_t *from_first = picture->hops[graph->terminals[0]];
    const uint8_t *from_second = picture->hops[graph->terminals[1]];
    double least = INFINITY;
    Random random = {1};
    count_hops(picture);
    for (int attempt = 0; attempt < tries && least > 0; attempt++) {
        for (int point = 0; point < graph->point_count; point++) {
            picture->at[point].x = (from_first[point] - from_second[point]) / 2.0 +
                                   random_below(&random, 1000) / 1000.0;
            picture->at[point].y = random_below(&random, 1000) / 500.0;
        }
        for (int round = 0; round < 100; round++)
            relax(picture);
        fit(picture);
        for (int round = 0; round < 20; round++)
            separate_close_points(picture);
        double clutter = tries > 1 ? clutter_of(picture) : 0;
        for (int point = 0; point < graph->point_count && clutter < least; point++)
            place(&graph->points[point], picture->at[point]);
        least = clutter < least ? clutter : least;
    }
}

/* A spot is cheap if it is near the point's neighbours, and clear of other points and edges. */
static double cost_of_spot(const Picture *picture, int point, const bool *known, const bool *near) {
    const Graph *graph = picture->graph;
    double room = 1.5 * room_for_each(graph);
    double cost = distance(picture->at[point], (Spot){50, 50}) / 10;
    for (int other = 0; other < graph->point_count; other++) {
        double away = distance(picture->at[point], picture->at[other]);
        if (known[other])
            cost += 20 * clamp(room - away, 0, room) + (near[other] ? away * away / 50 : 0);
    }
    return cost + (graph->edge_count <= FEW_EDGES ? 20 * clutter_at(picture, point, known) : 0);
}

static void find_room(Graph *graph, Picture *picture, int point, bool *known) {
    enum { STEP = 6, ACROSS = 16 };
    bool near[MOST_POINTS];
    for (int other = 0; other < graph->point_count; other++)
        near[other] = find_edge(graph, point, other) >= 0;
    double least = INFINITY;
    for (int row = 0; row < ACROSS; row++) {
        for (int column = 0; column < ACROSS; column++) {
            picture->at[point] = (Spot){5 + STEP * column, 5 + STEP * row};
            double cost = cost_of_spot(picture, point, known, near);
            if (cost < least) {
                least = cost;
                place(&graph->points[point], picture->at[point]);
            }
        }
    }
    picture->at[point] = (Spot){graph->points[point].x, graph->points[point].y};
    known[point] = true;
}

static void copy_positions(Picture *picture) {
    for (int point = 0; point < picture->graph->point_count; point++)
        picture->at[point] =
            (Spot){picture->graph->points[point].x, picture->graph->points[point].y};
}

void graph_lay_out(Graph *graph) {
    Picture picture = {graph, .at = {{0, 0}}};
    bool known[MOST_POINTS] = {false};
    int placed = 0;
    copy_positions(&picture);
    for (int point = 0; point < graph->point_count; point++)
        placed += known[point] = graph->points[point].placed;
    if (2 * placed < graph->point_count) {
        lay_out_afresh(graph, &picture);
        return;
    }
    for (int point = 0; point < graph->point_count; point++)
        if (!known[point])
            find_room(graph, &picture, point, known);
}

double graph_overlap(const Graph *graph) {
    Picture picture = {graph, .at = {{0, 0}}};
    copy_positions(&picture);
    /* No layout keeps a dense network's edges clear. */
    return graph->edge_count <= FEW_EDGES ? overlap_of(&picture) : 0;
}

void graph_forget_layout(Graph *graph) {
    for (GraphPoint *point = graph->points; point < graph->points + graph->point_count; point++) {
        point->placed = false;
        point->x = point->y = 0;
    }
}

static Spot end_of(const Graph *graph, int edge, int end) {
    const GraphPoint *point = &graph->points[graph->ends[edge][end]];
    return (Spot){point->x, point->y};
}

int clearest_share(const Graph *graph, int edge) {
    static const int shares[] = {50, 38, 62, 28, 72};
    Spot from = end_of(graph, edge, 0);
    Spot to = end_of(graph, edge, 1);
    int best = shares[0];
    double most = 0;
    for (int i = 0; i < COUNT_OF(shares) && graph->edge_count <= FEW_EDGES; i++) {
        Spot at = {from.x + (to.x - from.x) * shares[i] / 100,
                   from.y + (to.y - from.y) * shares[i] / 100};
        double room = 6;
        for (int other = 0; other < graph->edge_count; other++)
            if (memcmp(graph->ends[other], graph->ends[edge], sizeof *graph->ends) != 0)
                room = clamp(distance_to_edge(at, end_of(graph, other, 0), end_of(graph, other, 1)),
                             0, room);
        if (room > most) {
            most = room;
            best = shares[i];
        }
    }
    return best;
}
