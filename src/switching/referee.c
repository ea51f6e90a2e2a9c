/* The rules of the switching game. Red secures edges and Blue cuts them. */
#include "core/sets.h"
#include "switching/switching.h"

_Static_assert((int)MOST_POINTS <= (int)MAX_NODES && (int)MOST_EDGES < (int)MAX_PLACES,
               "The solver needs room for one more edge.");

void switching_network(const Rules *rules, const Position *position, Network *network) {
    const Graph *graph = &rules->graph;
    int merged[MOST_POINTS];
    sets_init(merged, MOST_POINTS);
    network->edge_count = 0;
    for (Move edge = 0; edge < rules->places; edge++) {
        const uint8_t *ends = graph->ends[edge];
        if (position->owner[edge] == RED)
            sets_join(merged, ends[0], ends[1]);
        else if (position->owner[edge] == NOBODY)
            network->edges[network->edge_count++] = (Edge){{ends[0], ends[1]}, edge};
    }
    network->places = rules->places;
    network->source = graph->terminals[0];
    network->sink = graph->terminals[1];
    network_merge(network, merged, graph->point_count);
}

/* Parallel edges share a name, so they are taken in order, and a record means one thing. */
static bool allows(const Rules *rules, const Position *position, Move edge) {
    for (; is_twin(&rules->graph, edge); edge--)
        if (position->owner[edge - 1] == NOBODY)
            return false;
    return true;
}

/* The shortest chain among Red's edges. */
static void mark_chain(const Rules *rules, const Position *position, bool *winning) {
    Position secured = *position;
    Network network;
    Move chain[MOST_POINTS];
    for (Move edge = 0; edge < rules->places; edge++)
        secured.owner[edge] = position->owner[edge] == RED ? NOBODY : BLUE;
    switching_network(rules, &secured, &network);
    for (int i = find_route(&network, chain); i-- > 0;)
        winning[chain[i]] = true;
}

static bool has_won(const Rules *rules, const Position *position, Side side, bool *winning) {
    const Graph *graph = &rules->graph;
    int part[MOST_POINTS];
    sets_init(part, MOST_POINTS);
    for (Move edge = 0; edge < rules->places; edge++)
        if (side == RED ? position->owner[edge] == RED : position->owner[edge] != BLUE)
            sets_join(part, graph->ends[edge][0], graph->ends[edge][1]);
    int first = sets_find(part, graph->terminals[0]);
    if ((first == sets_find(part, graph->terminals[1])) != (side == RED))
        return false;
    if (winning && side == RED)
        mark_chain(rules, position, winning);
    for (Move edge = 0; winning && side == BLUE && edge < rules->places; edge++)
        winning[edge] = (sets_find(part, graph->ends[edge][0]) == first) !=
                        (sets_find(part, graph->ends[edge][1]) == first);
    return true;
}

static int list_marked(const Rules *rules, const bool *marked, Move *edges) {
    int count = 0;
    for (Move edge = 0; edge < rules->places; edge++) {
        if (marked[edge] && edges)
            edges[count] = edge;
        count += marked[edge];
    }
    return count;
}

static int find_threats(const Rules *rules, const Position *position, Side side, Move *threats) {
    Network network;
    Cuts cuts;
    switching_network(rules, position, &network);
    if (side == RED)
        return find_last_links(&network, threats);
    find_cuts(&network, &cuts);
    return cuts.size == 1 ? list_marked(rules, cuts.in_some, threats) : 0;
}

static int find_way(const Rules *rules, const Position *position, Side side, Move *way) {
    Network network;
    Cuts cuts;
    switching_network(rules, position, &network);
    if (side == RED)
        return find_route(&network, way);
    find_cuts(&network, &cuts);
    return list_marked(rules, cuts.nearest, way);
}

const Referee switching_referee = {allows, has_won, find_threats, find_way};
