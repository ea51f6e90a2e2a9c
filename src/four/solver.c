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

const Solver four_solver = {
    .value_moves = value_moves,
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
