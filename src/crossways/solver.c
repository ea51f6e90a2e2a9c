#include "crossways/solver.h"

#include "crossways/wiring.h"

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
