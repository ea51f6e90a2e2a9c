#include "crossways/distance.h"

#include "crossways/wiring.h"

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
