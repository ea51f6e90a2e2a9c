/* Four-in-a-Row's solver behind the game interface. */
#include "core/solver.h"

#include "core/player.h"
#include "four/values.h"

static bool best_move(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                      Move *move, Evaluation *evaluation, Error *error) {
    Valuation valuation;
    if (!value_within(rules, position, limits, cache, &valuation, error))
        return false;
    *move = valuation.top;
    *evaluation = valuation.of[*move];
    return true;
}

const Solver four_solver = {
    .value_moves = four_value_moves,
    .best_move = best_move,
    .limits = {1000000},
    .method = "The coach follows the game to its end after every move, so on the usual board "
              "what it says is certain.",
};
