/* A switching game as the connecting side sees it. Points that it has joined are one node, what the
 * other side has taken is gone, and the open places are the edges. Edges may be parallel; those
 * that would be loops are left out, as they can matter to no one. */
#pragma once

#include "core/game.h"

enum { MAX_NODES = MOST_DOTS_OF_A_SIDE };

typedef struct {
    int ends[2];
    Move place;
} Edge;

typedef struct {
    int places; /* of the board, and so the length of any array by place */
    int node_count;
    int edge_count;
    int source; /* the two terminals: the same node once they are joined */
    int sink;
    Edge edges[MAX_PLACES];
} Network;

/* The edges at node v are edge[first[v]] up to edge[first[v + 1]]. */
typedef struct {
    int first[MAX_NODES + 1];
    int edge[2 * MAX_PLACES];
} Adjacency;

/* Finishes a network whose edges and terminals are still given by points, of which `merged` has the
 * sets. Nodes are numbered in the order of their last points, so neighbours stay close in number.
 */
void network_merge(Network *network, const int *merged, int points);

void adjacency_build(const Network *network, Adjacency *adjacency);

static inline int far_end(const Edge *edge, int node) {
    return edge->ends[0] + edge->ends[1] - node;
}
