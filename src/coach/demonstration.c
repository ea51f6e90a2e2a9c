#include "coach/demonstration.h"

#include "coach/advice.h"
#include "core/solver.h"

bool demonstrate(const Rules *rules, const Position *position, Cache *cache, Demonstration *shown,
                 Error *error) {
    *shown = (Demonstration){.first_move = NO_MOVE, .position = *position, .cut = NO_MOVE};
    if (!solver_of(rules)->prover->prove(rules, position, &shown->proof)) {
        if (!find_best_move(rules, position, cache, &shown->first_move, error))
            return false;
        position_play(rules, &shown->position, shown->first_move);
        shown->proof = (Proof){.side = position->to_move};
        if (shown->position.outcome == ONGOING)
            solver_of(rules)->prover->prove(rules, &shown->position, &shown->proof);
    }
    demonstrate_next_cut(rules, shown);
    return true;
}

void demonstrate_cut(const Rules *rules, Demonstration *shown, Move cut) {
    shown->cut = cut;
    shown->mend = solver_of(rules)->prover->mend(rules, &shown->position, &shown->proof, cut);
}

void demonstrate_next_cut(const Rules *rules, Demonstration *shown) {
    for (int step = 1; step <= rules->places; step++) {
        Move place = (shown->cut + step) % rules->places;
        if (shown->proof.tree[place]) {
            demonstrate_cut(rules, shown, place);
            return;
        }
    }
}
