#include "switching/solver.h"

#include "network/pebbles.h"
#include "network/trees.h"
#include "switching/referee.h"

bool find_winning_edges(const Rules *rules, const Position *position, bool *wins) {
    Network network;
    switching_network(rules, position, &network);
    return (position->to_move == RED ? find_winning_links : find_winning_cuts)(&network, wins);
}

static bool value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                        Evaluation *values, Error *error) {
    (void)limits;
    (void)cache;
    (void)error;
    bool wins[MAX_PLACES];
    find_winning_edges(rules, position, wins);
    for (Move edge = 0; edge < rules->places; edge++)
        values[edge] = proven(wins[edge] ? WIN : LOSS, 0);
    return true;
}

static bool prove(const Rules *rules, const Position *position, Proof *proof) {
    Network network;
    *proof = (Proof){.side = other_side(position->to_move)};
    switching_network(rules, position, &network);
    return (proof->side == RED ? find_two_trees : find_two_forests)(&network, proof);
}

static const Prover prover = {prove, .examples = {"network bridge", "network wheel"},
                              .forest_example = "edges s-a s-b a-t b-t"};

const Solver switching_solver = {
    .value_moves = value_moves,
    .puzzle_options = {"network web", "network web", "network web"},
    .prover = &prover,
};
