#include "crossways/wiring.h"

#include "core/sets.h"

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
