#include "crossways/trees.h"

#include "crossways/wiring.h"
#include "network/trees.h"

static bool prove(const Rules *rules, const Position *position, Proof *proof) {
    Network network;
    *proof = (Proof){.side = other_side(position->to_move)};
    network_build(rules, position, proof->side, &network);
    return find_two_trees(&network, proof);
}

const Prover crossways_prover = {prove, .examples = {"size 2", "size 3"}};
