/* Contracts a network, and lists the edges at each node. */
#include "network/network.h"

#include <string.h>

void network_merge(Network *network, const int *merged, int points) {
    int node_of[MAX_NODES] = {0};
    network->node_count = 0;
    for (int point = 0; point < points; point++)
        if (merged[point] == point)
            node_of[point] = network->node_count++;
    /* A point's parent is never a smaller one. */
    for (int point = points - 1; point >= 0; point--)
        node_of[point] = node_of[merged[point]];
    network->source = node_of[network->source];
    network->sink = node_of[network->sink];

    int kept = 0;
    for (int i = 0; i < network->edge_count; i++) {
        Edge given = network->edges[i];
        Edge edge = {{node_of[given.ends[0]], node_of[given.ends[1]]}, given.place};
        if (edge.ends[0] != edge.ends[1])
            network->edges[kept++] = edge;
    }
    network->edge_count = kept;
}

void adjacency_build(const Network *network, Adjacency *adjacency) {
    int *first = adjacency->first;
    memset(first, 0, (size_t)(network->node_count + 1) * sizeof *first);
    for (int i = 0; i < network->edge_count; i++) {
        first[network->edges[i].ends[0]]++;
        first[network->edges[i].ends[1]]++;
    }
    for (int node = 1; node <= network->node_count; node++)
        first[node] += first[node - 1];
    for (int i = network->edge_count - 1; i >= 0; i--) {
        adjacency->edge[--first[network->edges[i].ends[0]]] = i;
        adjacency->edge[--first[network->edges[i].ends[1]]] = i;
    }
}
