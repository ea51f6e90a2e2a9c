#include "crossways/trees.h"

#include "crossways/wiring.h"
#include "network/trees.h"

static bool prove(const Rules *rules, const Position *position, Proof *proof) {
    Network network;
    *proof = (Proof){.side = other_side(position->to_move)};
    network_build(rules, position, proof->side, &network);
    return find_two_trees(&network, proof);
}

static Move mend(const Rules *rules, const Position *position, const Proof *proof, Move cut) {
    Network network;
    network_build(rules, position, proof->side, &network);
    return find_mend(&network, proof, cut);
}

const Prover crossways_prover = {prove, mend};
