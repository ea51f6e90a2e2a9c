/* Turns a position into a network, and asks src/network for its routes, winners and proofs. */
#include "core/sets.h"
#include "crossways/crossways.h"

_Static_assert((int)MAX_DOTS <= (int)MAX_NODES, "Every dot can be a node.");

/* Merges the dots of each drawn line, and lists the open lines as edges between dots. This is
 * line_ends for every crossing, without its divisions. */
static void collect_lines(Size size, const Position *position, Side side, int *merged,
                          Network *network) {
    int files = edge_length(size, side);
    Move crossing = 0;
    network->edge_count = 0;
    for (int y = 1; y < 2 * size.rows; y++) {
        for (int x = 2 - y % 2; x < 2 * size.columns; x += 2, crossing++) {
            int rank = side == RED ? y : x;
            int file = side == RED ? x : y;
            bool forward = rank % 2 == 1;
            int low = rank / 2 * files + (file - 1) / 2;
            int high = low + (forward ? files : 1);
            if (position->owner[crossing] == side)
                sets_join(merged, low, high);
            else if (position->owner[crossing] == NOBODY)
                network->edges[network->edge_count++] = (Edge){{low, high}, crossing};
        }
    }
}

void network_build(const Rules *rules, const Position *position, Side side, Network *network) {
    Size size = board_size(rules);
    int dots = dot_count(size, side);
    int files = edge_length(size, side);
    int merged[MAX_DOTS] = {0};
    sets_init(merged, dots);
    for (int i = 0; i < files; i++) {
        merged[i] = files - 1;
        merged[dots - files + i] = dots - 1;
    }
    collect_lines(size, position, side, merged, network);
    network->places = rules->places;
    network->source = 0;
    network->sink = dots - 1;
    network_merge(network, merged, dots);
}

int lines_needed(const Rules *rules, const Position *position, Side side) {
    Network network;
    network_build(rules, position, side, &network);
    return route_length(&network);
}

void needed_after_drawing(const Rules *rules, const Position *position, Side side, int *needed) {
    Network network;
    network_build(rules, position, side, &network);
    lengths_after_gaining(&network, needed);
}

void needed_after_losing(const Rules *rules, const Position *position, Side side, int *needed) {
    Network network;
    network_build(rules, position, side, &network);
    lengths_after_losing(&network, needed);
}

int find_finishing_lines(const Rules *rules, const Position *position, Side side, Move *lines) {
    Network network;
    network_build(rules, position, side, &network);
    return find_last_links(&network, lines);
}

int find_shortest_route(const Rules *rules, const Position *position, Side side, Move *lines) {
    Network network;
    network_build(rules, position, side, &network);
    return find_route(&network, lines);
}

Standing standing_of(const Rules *rules, const Position *position, Side side) {
    Network network;
    network_build(rules, position, side, &network);
    return network_standing(&network);
}

/* Drawing a line cuts the one that it crosses. */
bool find_winning_moves(const Rules *rules, const Position *position, bool *wins) {
    Network opposing;
    network_build(rules, position, other_side(position->to_move), &opposing);
    return find_winning_cuts(&opposing, wins);
}

static bool prove(const Rules *rules, const Position *position, Proof *proof) {
    Network network;
    *proof = (Proof){.side = other_side(position->to_move)};
    network_build(rules, position, proof->side, &network);
    return find_two_trees(&network, proof);
}

const Prover crossways_prover = {prove, .examples = {"size 2", "size 3"}};
