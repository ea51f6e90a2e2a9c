#include "crossways/network.h"

#include <string.h>

#include "crossways/sets.h"

/* Merges the dots of each drawn line, and lists the open lines as edges between dots. This is
 * line_ends for every crossing, without its divisions. */
static void collect_lines(int size, const Position *position, Side side, int *merged,
                          Network *network) {
    Move crossing = 0;
    network->edge_count = 0;
    for (int y = 1; y < 2 * size; y++) {
        for (int x = 2 - y % 2; x < 2 * size; x += 2, crossing++) {
            int rank = side == RED ? y : x;
            int file = side == RED ? x : y;
            bool forward = rank % 2 == 1;
            int low = rank / 2 * size + (file - 1) / 2;
            int high = low + (forward ? size : 1);
            if (position->owner[crossing] == side)
                sets_join(merged, low, high);
            else if (position->owner[crossing] == NOBODY)
                network->edges[network->edge_count++] = (Edge){{low, high}, crossing};
        }
    }
}

void network_build(const Rules *rules, const Position *position, Side side, Network *network) {
    int size = board_size(rules);
    int dots = dot_count(size);
    int merged[MAX_DOTS] = {0};
    sets_init(merged, dots);
    for (int i = 0; i < size; i++) {
        merged[i] = size - 1;
        merged[size * size + i] = dots - 1;
    }
    collect_lines(size, position, side, merged, network);

    int node_of[MAX_DOTS] = {0};
    network->node_count = 0;
    for (int dot = 0; dot < dots; dot++)
        if (merged[dot] == dot)
            node_of[dot] = network->node_count++;
    for (int dot = dots - 1; dot >= 0; dot--)
        node_of[dot] = node_of[merged[dot]];
    network->source = node_of[0];
    network->sink = node_of[dots - 1];

    int kept = 0;
    for (int i = 0; i < network->edge_count; i++) {
        Edge line = network->edges[i];
        Edge edge = {{node_of[line.ends[0]], node_of[line.ends[1]]}, line.crossing};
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
