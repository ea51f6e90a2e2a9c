/* Solves a network with the (2,2) pebble game of Lee and Streinu. Each node has two pebbles. An
 * accepted edge is an arc that holds one pebble of the node it leaves, and pebbles move by
 * reversing paths of arcs. An edge is accepted if three pebbles can be gathered on its ends, which
 * is when the accepted edges still split into two forests. The pebbles that the terminals can then
 * gather are the Standing. */
#include "network/network.h"

#include <string.h>

#include "core/sets.h"

typedef struct {
    const Network *network;
    int arcs[MAX_NODES][2]; /* the edges that leave each node */
    int arc_count[MAX_NODES];
    int clump[MAX_NODES]; /* sets of nodes that stay rigid after the loss of any one edge */

    /* The latest search. */
    int search;
    int seen_in[MAX_NODES];
    int came_by[MAX_NODES];
    int reached[MAX_NODES];
    int reached_count;
} Pebbles;

static void visit(Pebbles *game, int node, int edge) {
    game->seen_in[node] = game->search;
    game->came_by[node] = edge;
    game->reached[game->reached_count++] = node;
}

static bool was_reached(const Pebbles *game, int node) {
    return game->seen_in[node] == game->search;
}

/* Reverses the arcs by which the search came to `node`, which carries its pebble to the start. */
static void carry_pebble_back(Pebbles *game, int node) {
    while (game->came_by[node] >= 0) {
        int edge = game->came_by[node];
        game->arcs[node][game->arc_count[node]++] = edge;
        node = far_end(&game->network->edges[edge], node);
        int last = --game->arc_count[node];
        if (game->arcs[node][0] == edge)
            game->arcs[node][0] = game->arcs[node][last];
    }
}

/* Brings one more pebble to either node. After a failure, `reached` holds all that they reach. */
static bool fetch_pebble(Pebbles *game, int one, int another) {
    game->search++;
    game->reached_count = 0;
    visit(game, one, -1);
    visit(game, another, -1);
    for (int next = 0; next < game->reached_count; next++) {
        int node = game->reached[next];
        for (int i = 0; i < game->arc_count[node]; i++) {
            int edge = game->arcs[node][i];
            int head = far_end(&game->network->edges[edge], node);
            if (was_reached(game, head))
                continue;
            visit(game, head, edge);
            if (game->arc_count[head] < 2) {
                carry_pebble_back(game, head);
                return true;
            }
        }
    }
    return false;
}

static int gather(Pebbles *game, int one, int another, int wanted) {
    int pebbles = 4 - game->arc_count[one] - game->arc_count[another];
    while (pebbles < wanted && fetch_pebble(game, one, another))
        pebbles++;
    return pebbles;
}

static bool in_one_clump(Pebbles *game, const Edge *edge) {
    return sets_find(game->clump, edge->ends[0]) == sets_find(game->clump, edge->ends[1]);
}

static void insert_edge(Pebbles *game, int index) {
    const Edge *edge = &game->network->edges[index];
    if (in_one_clump(game, edge))
        return;
    if (gather(game, edge->ends[0], edge->ends[1], 3) >= 3) {
        int tail = edge->ends[game->arc_count[edge->ends[1]] <= game->arc_count[edge->ends[0]]];
        game->arcs[tail][game->arc_count[tail]++] = index;
        return;
    }
    for (int i = 1; i < game->reached_count; i++)
        sets_join(game->clump, game->reached[0], game->reached[i]);
}

static Standing play_pebbles(const Network *network, Pebbles *game) {
    size_t node_bytes = (size_t)network->node_count * sizeof(int);
    game->network = network;
    memset(game->arc_count, 0, node_bytes);
    memset(game->seen_in, 0, node_bytes);
    sets_init(game->clump, network->node_count);
    game->search = 0;
    game->reached_count = 0;
    for (int i = 0; i < network->edge_count; i++)
        insert_edge(game, i);
    return (Standing)gather(game, network->source, network->sink, 4);
}

Standing network_standing(const Network *network) {
    Pebbles game;
    return play_pebbles(network, &game);
}

/* At three pebbles the connecting side is one edge short of two trees on the nodes that the
 * terminals reach, so it cannot spare any edge there, unless that edge lies in a clump. */
bool find_winning_cuts(const Network *network, bool *wins) {
    Pebbles game;
    Standing standing = play_pebbles(network, &game);
    memset(wins, standing == LOSES_EITHER_WAY, (size_t)network->places);
    if (standing != MOVER_WINS)
        return standing == LOSES_EITHER_WAY;
    for (int i = 0; i < game.reached_count; i++) {
        int node = game.reached[i];
        for (int arc = 0; arc < game.arc_count[node]; arc++) {
            const Edge *edge = &network->edges[game.arcs[node][arc]];
            wins[edge->place] = !in_one_clump(&game, edge);
        }
    }
    return true;
}

/* Whether the connecting side could join an edge's ends, moving second. */
static bool is_rigid(Pebbles *game, const Edge *edge) {
    return in_one_clump(game, edge) || gather(game, edge->ends[0], edge->ends[1], 3) < 3;
}

/* Securing an edge is as good as doubling it. By matroid exchange, a second copy makes the
 * terminals rigid exactly when an edge between the terminals would make that edge rigid. */
bool find_winning_links(const Network *network, bool *wins) {
    Network bridged = *network;
    Pebbles game;
    Standing standing = play_pebbles(&bridged, &game);
    memset(wins, standing == WINS_EITHER_WAY, (size_t)network->places);
    if (standing != MOVER_WINS)
        return standing == WINS_EITHER_WAY;
    for (int i = 0; i < network->edge_count; i++)
        wins[network->edges[i].place] = !is_rigid(&game, &network->edges[i]);
    bridged.edges[network->edge_count] = (Edge){{network->source, network->sink}, NO_MOVE};
    insert_edge(&game, network->edge_count);
    for (int i = 0; i < network->edge_count; i++) {
        bool *won = &wins[network->edges[i].place];
        *won = *won && is_rigid(&game, &network->edges[i]);
    }
    return true;
}

bool keep_winning_core(Network *network) {
    Network whole = *network;
    Pebbles game;
    if (play_pebbles(&whole, &game) != WINS_EITHER_WAY)
        return false;
    network->edge_count = 0;
    for (int i = 0; i < game.reached_count; i++) {
        int node = game.reached[i];
        for (int arc = 0; arc < game.arc_count[node]; arc++)
            network->edges[network->edge_count++] = whole.edges[game.arcs[node][arc]];
    }
    return true;
}

bool concede_rigid_parts(Network *network) {
    Pebbles game;
    if (play_pebbles(network, &game) != LOSES_EITHER_WAY)
        return false;
    int merged[MAX_NODES];
    sets_init(merged, MAX_NODES);
    for (const Edge *edge = network->edges; edge < network->edges + network->edge_count; edge++)
        if (is_rigid(&game, edge))
            sets_join(merged, edge->ends[0], edge->ends[1]);
    network_merge(network, merged, network->node_count);
    return true;
}
