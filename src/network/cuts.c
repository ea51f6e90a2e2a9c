/* Finds the minimum cuts, from a maximum flow. By Menger's theorem, the smallest cut has one edge
 * for each of the most routes that share none. By Picard and Queyranne, an edge of those routes is
 * in some smallest cut exactly when no detour leads around it in the residual network. */
#include "network/network.h"

#include <string.h>

typedef struct {
    const Network *network;
    Adjacency adjacency;
    int flow[MAX_PLACES]; /* by edge: 1 from its first end to its second, -1 the other way */
    int via[MAX_NODES];

    /* Tarjan's search for strongly connected components. */
    int visits;
    int order[MAX_NODES];
    int part[MAX_NODES];
    int stack[MAX_NODES];
    int height;
} Flow;

static int direction_from(const Flow *flow, int edge, int node) {
    return flow->network->edges[edge].ends[0] == node ? 1 : -1;
}

/* Marks the nodes that `root` reaches in the residual network; or with `sense` -1, those that reach
 * it. */
static void reach(Flow *flow, int root, int sense, bool *reached) {
    int queue[MAX_NODES];
    int count = 1;
    memset(reached, false, (size_t)flow->network->node_count);
    queue[0] = root;
    reached[root] = true;
    for (int next = 0; next < count; next++) {
        int node = queue[next];
        for (int i = flow->adjacency.first[node]; i < flow->adjacency.first[node + 1]; i++) {
            int edge = flow->adjacency.edge[i];
            int other = far_end(&flow->network->edges[edge], node);
            if (reached[other] || flow->flow[edge] == sense * direction_from(flow, edge, node))
                continue;
            reached[other] = true;
            flow->via[other] = edge;
            queue[count++] = other;
        }
    }
}

/* Returns the earliest visit that the node can get back to. */
static int visit(Flow *flow, int node) {
    int earliest = flow->order[node] = ++flow->visits;
    flow->stack[flow->height++] = node;
    for (int i = flow->adjacency.first[node]; i < flow->adjacency.first[node + 1]; i++) {
        int edge = flow->adjacency.edge[i];
        int other = far_end(&flow->network->edges[edge], node);
        if (flow->part[other] || flow->flow[edge] == direction_from(flow, edge, node))
            continue;
        int back = flow->order[other] ? flow->order[other] : visit(flow, other);
        earliest = back < earliest ? back : earliest;
    }
    while (earliest == flow->order[node] && !flow->part[node])
        flow->part[flow->stack[--flow->height]] = earliest;
    return earliest;
}

void find_cuts(const Network *network, Cuts *cuts) {
    Flow flow = {.network = network};
    bool near[MAX_NODES];
    bool far[MAX_NODES];
    memset(cuts, 0, sizeof *cuts);
    if (network->source == network->sink)
        return;
    adjacency_build(network, &flow.adjacency);
    for (; reach(&flow, network->source, 1, near), near[network->sink]; cuts->size++) {
        for (int node = network->sink; node != network->source;) {
            int edge = flow.via[node];
            node = far_end(&network->edges[edge], node);
            flow.flow[edge] += direction_from(&flow, edge, node);
        }
    }
    reach(&flow, network->sink, -1, far);
    for (int node = 0; node < network->node_count; node++)
        if (!flow.order[node])
            visit(&flow, node);
    for (int i = 0; i < network->edge_count; i++) {
        const int *ends = network->edges[i].ends;
        Move place = network->edges[i].place;
        cuts->nearest[place] = near[ends[0]] != near[ends[1]];
        cuts->in_some[place] = flow.flow[i] && flow.part[ends[0]] != flow.part[ends[1]];
        cuts->in_every[place] = cuts->nearest[place] && far[ends[0]] != far[ends[1]];
    }
}
