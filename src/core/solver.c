#include "core/solver.h"

bool value_position(const Rules *rules, const Position *position, Cache *cache,
                    Valuation *valuation, Error *error) {
    if (!solver_of(rules))
        return fail(error, "%s is too big to solve.", rules->game->title);
    /* A network can be decided before any move. */
    if (position->outcome != ONGOING) {
        valuation->value = value_of_outcome(position->outcome, position->to_move);
        valuation->best_count = 0;
        return true;
    }
    if (!solver_of(rules)->value_moves(rules, position, cache, valuation->of, error))
        return false;
    valuation->value = LOSS;
    valuation->best_count = 0;
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, position, move))
            continue;
        Value value = (Value)valuation->of[move].value;
        if (value > valuation->value) {
            valuation->value = value;
            valuation->best_count = 0;
        }
        valuation->best_count += value == valuation->value;
    }
    return true;
}
