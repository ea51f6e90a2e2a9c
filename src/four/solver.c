/* Four-in-a-Row's solver behind the game interface. */
#include "core/solver.h"

#include <math.h>

#include "four/lookahead.h"
#include "four/motifs.h"
#include "four/values.h"

/* Near the logistic curve, in arithmetic that rounds alike everywhere. It is never 0 or 1. */
static float chance_of(int guess) {
    double odds = guess / 100.0;
    return (float)(0.5 + 0.49 * odds / sqrt(4 + odds * odds));
}

static bool value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                        Evaluation *evaluations, Error *error) {
    if (!prove_moves(rules, position, limits, cache, evaluations, error))
        return false;
    if (is_solved(rules))
        return true;
    Rack rack = rack_of(rules->columns, rules->rows);
    Discs discs = discs_of(&rack, position);
    int guesses[MOST_COLUMNS];
    score_columns(&rack, discs, clear_sight(8), guesses);
    for (Cells moves = playable_cells(&rack, discs); moves; moves &= moves - 1) {
        Move move = move_of_cell(&rack, lowest_cell(moves));
        if (!is_proven(evaluations[move]))
            evaluations[move].chance = chance_of(guesses[move % rack.columns]);
    }
    return true;
}

/* Whether a move wins sooner than another, or loses later. An unknown distance is the longest. */
static bool is_better_timed(Evaluation one, Evaluation another) {
    int later = (one.plies ? one.plies : UINT8_MAX) - (another.plies ? another.plies : UINT8_MAX);
    return value_of(one) == value_of(another) && (value_of(one) == WIN ? later < 0 : later > 0);
}

static bool best_move(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                      Move *move, Evaluation *evaluation, Error *error) {
    Valuation valuation;
    if (!value_within(rules, position, limits, cache, &valuation, error))
        return false;
    *move = valuation.top;
    for (Move other = 0; other < rules->places; other++)
        if (is_legal(rules, position, other) &&
            is_better_timed(valuation.of[other], valuation.of[*move]))
            *move = other;
    *evaluation = valuation.of[*move];
    return true;
}

const Solver four_solver = {
    .value_moves = value_moves,
    .best_move = best_move,
    .limits = {1000000},
    .is_solved = is_solved,
    .method = "On the usual board, and on those of up to 30 squares, the coach follows the game to "
              "its end after every move. So when it says that a move wins, draws or loses, that is "
              "certain. On bigger boards it proves what it can, and says when it is guessing.\n"
              "Its best trick is one that you can use. A player who always answers on top of the "
              "other's disc gets every second row. Often that alone shows who will make four, "
              "with no need to try any moves.\n"
              "The hardest openings were solved beforehand, and are kept in a small book.",
    .puzzle_options = {"size 7x6", "size 7x6", "size 7x6"},
    .coaching = &four_coaching,
};
