/* Shortest routes between the terminals, and how each move would change their length. */
#include "network/network.h"

/* A tree of shortest routes from one node. */
typedef struct {
    int distance[MAX_NODES];
    int via[MAX_NODES];   /* the edge toward the root */
    int order[MAX_NODES]; /* the nodes reached, nearest first */
    int reached;
} Routes;

typedef struct {
    const Network *network;
    Routes from_source;
    Routes from_sink;
    int needed;
} Distances;

static void find_routes(const Network *network, const Adjacency *adjacency, int root,
                        Routes *routes) {
    for (int node = 0; node < network->node_count; node++)
        routes->distance[node] = NO_ROUTE;
    routes->distance[root] = 0;
    routes->order[0] = root;
    routes->reached = 1;
    for (int next = 0; next < routes->reached; next++) {
        int node = routes->order[next];
        for (int i = adjacency->first[node]; i < adjacency->first[node + 1]; i++) {
            int neighbour = far_end(&network->edges[adjacency->edge[i]], node);
            if (routes->distance[neighbour] == NO_ROUTE) {
                routes->distance[neighbour] = routes->distance[node] + 1;
                routes->via[neighbour] = adjacency->edge[i];
                routes->order[routes->reached++] = neighbour;
            }
        }
    }
}

static void measure(const Network *network, Distances *map) {
    Adjacency adjacency;
    map->network = network;
    adjacency_build(network, &adjacency);
    find_routes(network, &adjacency, network->source, &map->from_source);
    find_routes(network, &adjacency, network->sink, &map->from_sink);
    map->needed = map->from_source.distance[network->sink];
}

/* The shortest route that reaches `near` from the source and goes on from `far`, not counting
 * the edge between them. */
static int route_around(const Distances *map, int near, int far) {
    return map->from_source.distance[near] + map->from_sink.distance[far];
}

int route_length(const Network *network) {
    Distances map;
    measure(network, &map);
    return map.needed;
}

void lengths_after_gaining(const Network *network, int *needed) {
    Distances map;
    measure(network, &map);
    for (Move place = 0; place < network->places; place++)
        needed[place] = map.needed;
    for (int i = 0; i < network->edge_count; i++) {
        const Edge *edge = &network->edges[i];
        if (route_around(&map, edge->ends[0], edge->ends[1]) < map.needed ||
            route_around(&map, edge->ends[1], edge->ends[0]) < map.needed)
            needed[edge->place] = map.needed - 1;
    }
}

/* Lists the edges of one shortest route, and gives each node the step of that route from which
 * its own shortest route branches off. */
static void trace_route(const Distances *map, int *route, int *branch) {
    const Routes *tree = &map->from_source;
    const Edge *edges = map->network->edges;
    for (int node = 0; node < map->network->node_count; node++)
        branch[node] = -1;
    branch[map->network->source] = 0;
    for (int node = map->network->sink, step = map->needed; step > 0; step--) {
        branch[node] = step;
        route[step - 1] = tree->via[node];
        node = far_end(&edges[tree->via[node]], node);
    }
    for (int i = 1; i < tree->reached; i++) {
        int node = tree->order[i];
        if (branch[node] < 0)
            branch[node] = branch[far_end(&edges[tree->via[node]], node)];
    }
}

/* Replacement paths (Malik, Mittal and Gupta). Only an edge of the one shortest route can make it
 * longer. Losing that edge splits the tree of routes in two, and the best detour crosses the split
 * by exactly one other edge. So each other edge is a detour for the steps between its ends'
 * branches. */
void lengths_after_losing(const Network *network, int *needed) {
    Distances map;
    measure(network, &map);
    for (Move place = 0; place < network->places; place++)
        needed[place] = map.needed;
    if (map.needed == NO_ROUTE)
        return;

    int route[MAX_NODES];
    int branch[MAX_NODES];
    int detour[MAX_NODES];
    trace_route(&map, route, branch);
    for (int step = 0; step < map.needed; step++)
        detour[step] = NO_ROUTE;
    for (int i = 0; i < network->edge_count; i++) {
        const Edge *edge = &network->edges[i];
        int near = edge->ends[branch[edge->ends[0]] > branch[edge->ends[1]]];
        int far = far_end(edge, near);
        int length = route_around(&map, near, far) + 1;
        for (int step = branch[near]; step < branch[far]; step++)
            if (route[step] != i && length < detour[step])
                detour[step] = length;
    }
    for (int step = 0; step < map.needed; step++)
        needed[network->edges[route[step]].place] = detour[step];
}

int find_last_links(const Network *network, Move *places) {
    int count = 0;
    for (int i = 0; i < network->edge_count; i++) {
        const int *ends = network->edges[i].ends;
        bool finishes = (ends[0] == network->source && ends[1] == network->sink) ||
                        (ends[1] == network->source && ends[0] == network->sink);
        if (finishes && places)
            places[count] = network->edges[i].place;
        count += finishes;
    }
    return count;
}

int find_route(const Network *network, Move *places) {
    Distances map;
    measure(network, &map);
    if (map.needed == NO_ROUTE)
        return 0;
    int route[MAX_NODES];
    int branch[MAX_NODES];
    trace_route(&map, route, branch);
    for (int step = 0; step < map.needed; step++)
        places[step] = network->edges[route[step]].place;
    return map.needed;
}
