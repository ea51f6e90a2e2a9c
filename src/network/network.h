/* A switching game as the connecting side sees it. Points that it has joined are one node, what the
 * other side has taken is gone, and the open places are the edges. Edges may be parallel; those
 * that would be loops are left out, as they can matter to no one. */
#pragma once

#include "core/solver.h"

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

/* Contracts a network whose edges and terminals are still given as points. `merged` holds the
 * disjoint sets of points that become one node. Nodes are numbered in the order of their last
 * points, so neighbours stay close in number. */
void network_merge(Network *network, const int *merged, int points);

void adjacency_build(const Network *network, Adjacency *adjacency);

static inline int far_end(const Edge *edge, int node) {
    return edge->ends[0] + edge->ends[1] - node;
}

/* routes.c: the fewest edges that would join the terminals. */

/* The length once no route is left. It is more than that of any route. */
enum { NO_ROUTE = 10000 };

int route_length(const Network *network);

/* For every place at once: the length after gaining it, and after losing it. */
void lengths_after_gaining(const Network *network, int *needed);
void lengths_after_losing(const Network *network, int *needed);

/* As Referee's find_threats and find_route. A route runs from the source. */
int find_last_links(const Network *network, Move *places);
int find_route(const Network *network, Move *places);

/* cuts.c: the fewest edges whose loss would separate the terminals. */

typedef struct {
    int size; /* 0 if the terminals are parted already, or joined */
    /* By place: it is in the smallest cut nearest the source, in any smallest cut, in all. */
    bool nearest[MAX_PLACES];
    bool in_some[MAX_PLACES];
    bool in_every[MAX_PLACES];
} Cuts;

void find_cuts(const Network *network, Cuts *cuts);

/* pebbles.c: the exact solver. By Lehman's theorem the connecting side wins moving second exactly
 * when some part of its network holds both terminals and has two edge-disjoint spanning trees. */

/* How the connecting side stands. The values are the numbers of pebbles that decide it. */
typedef enum { WINS_EITHER_WAY = 2, MOVER_WINS = 3, LOSES_EITHER_WAY = 4 } Standing;

/* These take a network whose terminals are not yet joined. */

Standing network_standing(const Network *network);

/* These set `wins` for every place: whether the cutting side, or the connecting one, wins by taking
 * it now. They return whether any does. */
bool find_winning_cuts(const Network *network, bool *wins);
bool find_winning_links(const Network *network, bool *wins);

/* If the connecting side wins either way, leaves only the edges of the smallest part that shows it:
 * k nodes, with both terminals among them, and 2k - 2 edges that split into two spanning trees. */
bool keep_winning_core(Network *network);

/* If it loses either way, joins the ends of each edge that it could always join. What is left
 * splits into two forests, and still does with two more edges between the terminals. */
bool concede_rigid_parts(Network *network);

/* trees.c: the two trees that prove a win. */

/* False unless the connecting side wins moving second. It changes the network. */
bool find_two_trees(Network *network, Proof *proof);

/* The same for the cutting side. */
bool find_two_forests(Network *network, Proof *proof);

/* current.c: Shannon's analogue machine. */

/* Too large for the stack. */
typedef struct {
    double lower[MAX_NODES * (MAX_NODES + 1) / 2];
} Circuit;

/* Treats the edges as equal resistors, puts one volt between the terminals, and gives the current
 * through every place. The game must be ongoing. */
void find_currents(const Network *network, Circuit *circuit, double *current);
