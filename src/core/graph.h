/* A board that is a network of named points, with a place for each edge. Other boards leave it
 * zeroed. It has no padding and its unused parts are zero, so two can be compared as bytes. */
#pragma once

#include <string.h>

#include "core/typed.h"

enum { MOST_POINTS = 200, MOST_EDGES = 1200, LONGEST_POINT_NAME = 15, NO_POINT = -1 };

/* Positions run from 0 to this, rightward and downward. */
enum { GRAPH_SPAN = 100 };

typedef struct {
    char name[LONGEST_POINT_NAME + 1];
    bool placed; /* otherwise the layout chooses its position */
    uint8_t x;
    uint8_t y;
} GraphPoint;

typedef struct {
    uint16_t edge_count;
    uint16_t point_count;
    uint8_t terminals[2];
    GraphPoint points[MOST_POINTS]; /* in the order of their names */
    uint8_t ends[MOST_EDGES][2];    /* edges between the same points are alike, and adjacent */
} Graph;

static inline bool graph_equal(const Graph *one, const Graph *another) {
    return one->point_count == another->point_count &&
           (one->point_count == 0 || memcmp(one, another, sizeof *one) == 0);
}

/* Whether an edge joins the same points as the one before it. */
static inline bool is_twin(const Graph *graph, int edge) {
    return edge > 0 && edge < graph->edge_count &&
           graph->ends[edge][0] == graph->ends[edge - 1][0] &&
           graph->ends[edge][1] == graph->ends[edge - 1][1];
}

static inline bool has_edge_at(const Graph *graph, int point) {
    return memchr(graph->ends, point, graph->edge_count * sizeof *graph->ends);
}

/* The first edge between two points, or -1. */
int find_edge(const Graph *graph, int one, int another);

/* The functions below take simplified text. */

/* NO_POINT if there is none of that name. */
int find_point(const Graph *graph, const char *name);
bool read_point(const Graph *graph, const char *name, int *point, Error *error);

/* Takes the next letters and digits, after any punctuation. Empty at anything else. */
ShortString scan_name(const char **at);

/* Reads "s-a", "s a" or "s to a", or a lone point, and steps past it. `count` says how many of
 * the points were read, even after a failure. A point's column is its number. */
bool scan_ends(const Graph *graph, const char **at, Point points[2], int *count, Error *error);
