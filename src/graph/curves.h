/* The shapes of a network's edges, once its points have positions. Lengths are in hundredths of the
 * frame, as positions are. */
#pragma once

#include <math.h>

#include "core/graph.h"

/* No drawing keeps the edges of a denser network clear, so none is tried. */
enum { FEW_EDGES = 80 };

typedef struct {
    double x;
    double y;
} Coordinates;

static inline Coordinates coordinates_of(const Graph *graph, int point) {
    return (Coordinates){graph->points[point].x, graph->points[point].y};
}

static inline double distance(Coordinates one, Coordinates another) {
    double dx = one.x - another.x;
    double dy = one.y - another.y;
    return sqrt(dx * dx + dy * dy) + 1e-9;
}

static inline double clamp(double value, double least, double most) {
    return value < least ? least : value > most ? most : value;
}

/* The frame's width in the page's units, in which a point has a fixed size. It grows with the
 * points, so that they have room. */
int frame_width(const Graph *graph);

void copy_positions(const Graph *graph, Coordinates *at);

/* How far an edge runs into the room around a point, if it fans out from its parallels and is
 * otherwise straight. 0 for one of the point's own edges. */
double intrusion(const Graph *graph, const Coordinates *at, int edge, int point);

/* An edge is a quadratic curve, and this is how far its control point lies to the left of its
 * middle. Parallel edges fan out, and an edge bends round any point that is in its way. */
int edge_bow(const Graph *graph, int edge);

/* How far along an edge its marks should go, in hundredths: the middle, unless another edge or a
 * point is there. */
int clearest_share(const Graph *graph, int edge);
