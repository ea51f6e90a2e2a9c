/* One side's view of a position, as a graph. Each goal edge is one node, dots joined by its drawn
 * lines are one node, its blocked lines are gone, and its open lines are the edges. Edges may be
 * parallel; those that would be loops are left out, as they can matter to no one. */
#pragma once

#include "crossways/board.h"

typedef struct {
    int ends[2];
    Move crossing;
} Edge;

typedef struct {
    int node_count;
    int edge_count;
    int source; /* the two goal edges: the same node once the side has won */
    int sink;
    Edge edges[MAX_PLACES];
} Network;

/* The edges at node v are edge[first[v]] up to edge[first[v + 1]]. */
typedef struct {
    int first[MAX_DOTS + 1];
    int edge[2 * MAX_PLACES];
} Adjacency;

/* Nodes are numbered in the order of their last dots, which keeps neighbours close in number. */
void network_build(const Rules *rules, const Position *position, Side side, Network *network);

void adjacency_build(const Network *network, Adjacency *adjacency);

static inline int far_end(const Edge *edge, int node) {
    return edge->ends[0] + edge->ends[1] - node;
}
