#include "coach/advice.h"

bool find_advice(const Rules *rules, const Position *position, Valuation *valuation, Cache *cache,
                 Advice *advice, Error *error) {
    Move move;
    Evaluation found;
    if (!find_best_move(rules, position, cache, &move, &found, error))
        return false;
    revalue_move(rules, position, move, found, valuation);
    /* One search may prove what the other missed, and no estimate is worth giving that up. */
    Evaluation chosen = valuation->of[move];
    if (chosen.least < valuation->position.least ||
        (chosen.most == LOSS && valuation->position.most > LOSS))
        move = valuation->top;
    Move moves[MAX_PLACES];
    *advice = (Advice){position->to_move, move, valuation->position, valuation->best_count,
                       legal_moves(rules, position, moves)};
    advice->evaluation.plies = valuation->of[move].plies;
    advice->evaluation.chance = valuation->of[move].chance;
    return true;
}
