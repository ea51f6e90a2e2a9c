/* The (2,2) pebble game of Lee and Streinu. Each node has two pebbles. An accepted edge is an arc
 * that holds one pebble of the node it leaves, and pebbles move by reversing paths of arcs. An
 * edge is accepted if three pebbles can be gathered on its ends, which is when the accepted edges
 * still split into two forests. The pebbles that the goal edges can then gather are the Standing.
 */
#include "crossways/solver.h"

#include <string.h>

#include "crossways/sets.h"

typedef struct {
    Network network;
    int arcs[MAX_DOTS][2]; /* the edges that leave each node */
    int arc_count[MAX_DOTS];
    int clump[MAX_DOTS]; /* sets of nodes that stay rigid after the loss of any one edge */

    /* The latest search. */
    int search;
    int seen_in[MAX_DOTS];
    int came_by[MAX_DOTS];
    int reached[MAX_DOTS];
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
        node = far_end(&game->network.edges[edge], node);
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
            int head = far_end(&game->network.edges[edge], node);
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
    const Edge *edge = &game->network.edges[index];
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

static Standing play_pebbles(const Rules *rules, const Position *position, Side side,
                             Pebbles *game) {
    Network *network = &game->network;
    network_build(rules, position, side, network);
    size_t node_bytes = (size_t)network->node_count * sizeof(int);
    memset(game->arc_count, 0, node_bytes);
    memset(game->seen_in, 0, node_bytes);
    sets_init(game->clump, network->node_count);
    game->search = 0;
    game->reached_count = 0;
    for (int i = 0; i < network->edge_count; i++)
        insert_edge(game, i);
    return (Standing)gather(game, network->source, network->sink, 4);
}

Standing standing_of(const Rules *rules, const Position *position, Side side) {
    Pebbles game;
    return play_pebbles(rules, position, side, &game);
}

/* A move deletes one edge of the opponent's network. At three pebbles the opponent is one edge
 * short of two trees on the nodes that its goal edges reach, so it cannot spare any edge there,
 * unless that edge lies in a clump. */
bool find_winning_moves(const Rules *rules, const Position *position, bool *wins) {
    Pebbles game;
    Standing opponent = play_pebbles(rules, position, other_side(position->to_move), &game);
    memset(wins, opponent == LOSES_EITHER_WAY, (size_t)rules->places);
    if (opponent != MOVER_WINS)
        return opponent == LOSES_EITHER_WAY;
    for (int i = 0; i < game.reached_count; i++) {
        int node = game.reached[i];
        for (int arc = 0; arc < game.arc_count[node]; arc++) {
            const Edge *edge = &game.network.edges[game.arcs[node][arc]];
            wins[edge->crossing] = !in_one_clump(&game, edge);
        }
    }
    return true;
}

bool find_winning_core(const Rules *rules, const Position *position, Side side, Network *core) {
    Pebbles game;
    if (play_pebbles(rules, position, side, &game) != WINS_EITHER_WAY)
        return false;
    *core = game.network;
    core->edge_count = 0;
    for (int i = 0; i < game.reached_count; i++) {
        int node = game.reached[i];
        for (int arc = 0; arc < game.arc_count[node]; arc++)
            core->edges[core->edge_count++] = game.network.edges[game.arcs[node][arc]];
    }
    return true;
}
