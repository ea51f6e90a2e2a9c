/* Finds the two trees or forests of a proof, by matroid partition: edges join one of two forests in
 * turn. An edge that closes a cycle in both pushes an edge of such a cycle into the other forest,
 * and so on until one fits. */

#include <string.h>

#include "core/sets.h"
#include "network/network.h"

enum { UNSEEN = -2, NO_EDGE = -1 };

typedef struct {
    int root[MAX_NODES];
    int depth[MAX_NODES];
    int up[MAX_NODES]; /* the edge toward the root */
} Forest;

typedef struct {
    const Network *core;
    Adjacency adjacency;
    uint8_t tree[MAX_PLACES]; /* by edge: 1, 2, or 0 while it waits */
    Forest forests[2];

    /* The search for room. */
    int pushed_by[MAX_PLACES];
    int queue[MAX_PLACES];
    int queued;
} Partition;

static void hang_tree(const Partition *partition, int tree, int root, Forest *forest) {
    int queue[MAX_NODES] = {root};
    int count = 1;
    forest->root[root] = root;
    forest->depth[root] = 0;
    for (int next = 0; next < count; next++) {
        int node = queue[next];
        const Adjacency *adjacency = &partition->adjacency;
        for (int i = adjacency->first[node]; i < adjacency->first[node + 1]; i++) {
            int edge = adjacency->edge[i];
            int child = far_end(&partition->core->edges[edge], node);
            if (partition->tree[edge] != tree || forest->root[child] != UNSEEN)
                continue;
            forest->root[child] = root;
            forest->depth[child] = forest->depth[node] + 1;
            forest->up[child] = edge;
            queue[count++] = child;
        }
    }
}

static void hang_forests(Partition *partition) {
    for (int tree = 1; tree <= 2; tree++) {
        Forest *forest = &partition->forests[tree - 1];
        for (int node = 0; node < partition->core->node_count; node++)
            forest->root[node] = UNSEEN;
        for (int node = 0; node < partition->core->node_count; node++)
            if (forest->root[node] == UNSEEN)
                hang_tree(partition, tree, node, forest);
    }
}

/* Queues the edges of the cycle that `edge` closes in a forest. */
static void queue_cycle(Partition *partition, const Forest *forest, int edge) {
    int ends[2] = {partition->core->edges[edge].ends[0], partition->core->edges[edge].ends[1]};
    while (ends[0] != ends[1]) {
        int *deeper = &ends[forest->depth[ends[1]] > forest->depth[ends[0]]];
        int pushed = forest->up[*deeper];
        *deeper = far_end(&partition->core->edges[pushed], *deeper);
        if (partition->pushed_by[pushed] == UNSEEN) {
            partition->pushed_by[pushed] = edge;
            partition->queue[partition->queued++] = pushed;
        }
    }
}

/* Moves `edge` to `tree`; each edge that pushed takes the place left behind. */
static void shift_edges(Partition *partition, int edge, uint8_t tree) {
    for (; edge != NO_EDGE; edge = partition->pushed_by[edge]) {
        uint8_t vacated = partition->tree[edge];
        partition->tree[edge] = tree;
        tree = vacated;
    }
}

static void make_room_for(Partition *partition, int waiting) {
    hang_forests(partition);
    for (int edge = 0; edge < partition->core->edge_count; edge++)
        partition->pushed_by[edge] = UNSEEN;
    partition->pushed_by[waiting] = NO_EDGE;
    partition->queue[0] = waiting;
    partition->queued = 1;
    for (int next = 0; next < partition->queued; next++) {
        int edge = partition->queue[next];
        const int *ends = partition->core->edges[edge].ends;
        for (uint8_t tree = 1; tree <= 2; tree++) {
            const Forest *forest = &partition->forests[tree - 1];
            if (tree == partition->tree[edge])
                continue;
            if (forest->root[ends[0]] != forest->root[ends[1]]) {
                shift_edges(partition, edge, tree);
                return;
            }
            queue_cycle(partition, forest, edge);
        }
    }
}

/* Most edges fit without pushing. */
static void place_easy_edges(Partition *partition) {
    memset(partition->tree, 0, sizeof partition->tree);
    for (uint8_t tree = 1; tree <= 2; tree++) {
        int joined[MAX_NODES];
        sets_init(joined, MAX_NODES);
        for (int edge = 0; edge < partition->core->edge_count; edge++) {
            const int *ends = partition->core->edges[edge].ends;
            if (partition->tree[edge] || sets_find(joined, ends[0]) == sets_find(joined, ends[1]))
                continue;
            sets_join(joined, ends[0], ends[1]);
            partition->tree[edge] = tree;
        }
    }
}

/* For a network that allows it: gives each edge a forest, 1 or 2. */
static void split_in_two(const Network *network, uint8_t *forest) {
    Partition partition;
    partition.core = network;
    adjacency_build(network, &partition.adjacency);
    place_easy_edges(&partition);
    for (int edge = 0; edge < network->edge_count; edge++)
        if (!partition.tree[edge])
            make_room_for(&partition, edge);
    memcpy(forest, partition.tree, (size_t)network->edge_count);
}

bool find_two_trees(Network *network, Proof *proof) {
    uint8_t trees[MAX_PLACES];
    if (!keep_winning_core(network))
        return false;
    split_in_two(network, trees);
    for (int edge = 0; edge < network->edge_count; edge++)
        proof->tree[network->edges[edge].place] = trees[edge];
    return true;
}

/* With an edge between the terminals in each forest, neither has another way between them. */
bool find_two_forests(Network *network, Proof *proof) {
    uint8_t forests[MAX_PLACES];
    if (!concede_rigid_parts(network))
        return false;
    int count = network->edge_count;
    while (network->edge_count < count + 2)
        network->edges[network->edge_count++] = (Edge){{network->source, network->sink}, NO_MOVE};
    split_in_two(network, forests);
    for (int edge = 0; edge < count; edge++)
        proof->tree[network->edges[edge].place] = forests[edge];
    proof->forests = true;
    return true;
}
