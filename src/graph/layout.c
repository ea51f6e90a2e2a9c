/* Lays out a network by stress majorisation: each pair of points seeks a distance that matches the
 * number of edges between them. Of several tries at a small network, the clearest one is kept. */
#include "graph/layout.h"

#include <string.h>

#include "core/random.h"
#include "graph/curves.h"

enum { FAR = 255 };

typedef struct {
    const Graph *graph;
    uint8_t hops[MOST_POINTS][MOST_POINTS];
    Coordinates at[MOST_POINTS];
} Picture;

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
    Coordinates *at = picture->at;
    for (int point = 0; point < picture->graph->point_count; point++) {
        Coordinates sum = {0, 0};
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
        at[point] = (Coordinates){sum.x / total, sum.y / total};
    }
}

/* Rotates the picture so that the terminals are level, and scales it to the frame. A flat picture
 * is not stretched to the full height. */
static void fit(Picture *picture) {
    Coordinates *at = picture->at;
    Coordinates from = at[picture->graph->terminals[0]];
    Coordinates to = at[picture->graph->terminals[1]];
    Coordinates way = {(to.x - from.x) / distance(from, to), (to.y - from.y) / distance(from, to)};
    Coordinates least = {INFINITY, INFINITY};
    Coordinates most = {-INFINITY, -INFINITY};
    for (Coordinates *spot = at; spot < at + picture->graph->point_count; spot++) {
        *spot = (Coordinates){spot->x * way.x + spot->y * way.y, spot->y * way.x - spot->x * way.y};
        least =
            (Coordinates){clamp(least.x, -INFINITY, spot->x), clamp(least.y, -INFINITY, spot->y)};
        most = (Coordinates){clamp(most.x, spot->x, INFINITY), clamp(most.y, spot->y, INFINITY)};
    }
    double width = clamp(most.x - least.x, (most.y - least.y) / 2 + 1e-9, INFINITY);
    double height = clamp(most.y - least.y, width / 2, INFINITY);
    for (Coordinates *spot = at; spot < at + picture->graph->point_count; spot++)
        *spot = (Coordinates){50 + 92 * (spot->x - (least.x + most.x) / 2) / width,
                              50 + 84 * (spot->y - (least.y + most.y) / 2) / height};
}

static double room_for_each(const Graph *graph) {
    return clamp(70 / sqrt(graph->point_count), 0, 16);
}

static void separate_close_points(Picture *picture) {
    Coordinates *at = picture->at;
    double room = room_for_each(picture->graph);
    for (int point = 0; point < picture->graph->point_count; point++) {
        for (int other = 0; other < picture->graph->point_count; other++) {
            double push = (room / distance(at[point], at[other]) - 1) / 2;
            if (other != point && push > 0)
                at[point] =
                    (Coordinates){clamp(at[point].x + push * (at[point].x - at[other].x), 2, 98),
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
        if (!known || (known[ends[0]] && known[ends[1]]))
            clutter += intrusion(graph, picture->at, edge, point);
    }
    return clutter;
}

static double overlap_of(const Picture *picture) {
    double overlap = 0;
    for (int point = 0; point < picture->graph->point_count; point++)
        overlap += clutter_at(picture, point, NULL);
    return overlap;
}

static double cross_product(Coordinates from, Coordinates to, Coordinates point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static double clutter_of(const Picture *picture) {
    const Graph *graph = picture->graph;
    const Coordinates *at = picture->at;
    double clutter = overlap_of(picture);
    for (int edge = 0; edge < graph->edge_count; edge++) {
        Coordinates a = at[graph->ends[edge][0]];
        Coordinates b = at[graph->ends[edge][1]];
        for (int other = 0; other < edge; other++) {
            Coordinates c = at[graph->ends[other][0]];
            Coordinates d = at[graph->ends[other][1]];
            clutter += cross_product(a, b, c) * cross_product(a, b, d) < 0 &&
                       cross_product(c, d, a) * cross_product(c, d, b) < 0;
        }
    }
    return clutter;
}

static void place(GraphPoint *point, Coordinates spot) {
    point->placed = true;
    point->x = (uint8_t)(spot.x + 0.5); // NOLINT(bugprone-incorrect-roundings): never negative
    point->y = (uint8_t)(spot.y + 0.5); // NOLINT(bugprone-incorrect-roundings)
}

/* How far edges run into a point, its own edges run into others, and other points crowd it. */
static double trouble_at(const Picture *picture, int point) {
    const Graph *graph = picture->graph;
    double trouble = clutter_at(picture, point, NULL);
    for (int edge = 0; edge < graph->edge_count; edge++)
        if (graph->ends[edge][0] == point || graph->ends[edge][1] == point)
            for (int other = 0; other < graph->point_count; other++)
                trouble += intrusion(graph, picture->at, edge, other);
    for (int other = 0; other < graph->point_count; other++)
        if (other != point)
            trouble += 4 * clamp(0.8 * room_for_each(graph) -
                                     distance(picture->at[point], picture->at[other]),
                                 0, INFINITY);
    return trouble;
}

/* Moves a point to the best of the spots around it, if that helps. Returns whether it did. */
static bool step_aside(Graph *graph, Picture *picture, int point) {
    enum { STEP = 3, REACH = 15 };
    const Coordinates home = picture->at[point];
    const double at_home = trouble_at(picture, point);
    double least = at_home;
    for (int dy = -REACH; dy <= REACH && at_home > 0; dy += STEP) {
        for (int dx = -REACH; dx <= REACH; dx += STEP) {
            picture->at[point] =
                (Coordinates){clamp(home.x + dx, 2, 98), clamp(home.y + dy, 2, 98)};
            double cost = trouble_at(picture, point) + distance(home, picture->at[point]) / 50;
            if (cost < least) {
                least = cost;
                place(&graph->points[point], picture->at[point]);
            }
        }
    }
    picture->at[point] = coordinates_of(graph, point);
    return least < at_home;
}

/* Even distances often put three points in a row, with an edge between the outer two. */
static void clear_edges(Graph *graph, Picture *picture) {
    enum { MOST_ROUNDS = 4 };
    copy_positions(graph, picture->at);
    for (int round = 0, moved = 1; round < MOST_ROUNDS && moved; round++) {
        moved = 0;
        for (int point = 0; point < graph->point_count; point++)
            moved += step_aside(graph, picture, point);
    }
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
    if (graph->edge_count <= FEW_EDGES)
        clear_edges(graph, picture);
}

/* A spot is cheap if it is near the point's neighbours, and clear of other points and edges. */
static double cost_of_spot(const Picture *picture, int point, const bool *known, const bool *near) {
    const Graph *graph = picture->graph;
    double room = 1.5 * room_for_each(graph);
    double cost = distance(picture->at[point], (Coordinates){50, 50}) / 10;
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
            picture->at[point] = (Coordinates){5 + STEP * column, 5 + STEP * row};
            double cost = cost_of_spot(picture, point, known, near);
            if (cost < least) {
                least = cost;
                place(&graph->points[point], picture->at[point]);
            }
        }
    }
    picture->at[point] = coordinates_of(graph, point);
    known[point] = true;
}

void graph_lay_out(Graph *graph) {
    Picture picture = {graph, .at = {{0, 0}}};
    bool known[MOST_POINTS] = {false};
    int placed = 0;
    copy_positions(graph, picture.at);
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
    copy_positions(graph, picture.at);
    return graph->edge_count <= FEW_EDGES ? overlap_of(&picture) : 0;
}

void graph_forget_layout(Graph *graph) {
    for (GraphPoint *point = graph->points; point < graph->points + graph->point_count; point++) {
        point->placed = false;
        point->x = point->y = 0;
    }
}
