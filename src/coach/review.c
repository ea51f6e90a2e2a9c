#include "coach/review.h"

#include "core/solver.h"

/* If the move that led to `position` was a slip, finds the reply to it. A slip had an alternative,
 * so it neither filled the board nor won. */
static bool answer_slip(const Rules *rules, const History *history, int ply,
                        const Position *position, Cache *cache, Review *review, Error *error) {
    if (ply == 0 || !is_slip(review, ply - 1))
        return true;
    if (ply == history->count || !is_slip(review, ply))
        return find_best_move(rules, position, cache, &review->answer[ply - 1], error);
    review->answer[ply - 1] = review->better[ply].move;
    return true;
}

/* Valuing a position also values the next one, and every move of a lost position loses. So only
 * the positions in which the mover has something to lose need solving. */
bool review_game(const Rules *rules, const History *history, Cache *cache, Review *review,
                 Error *error) {
    Position position = position_start(rules, history->first);
    Valuation valuation;
    if (!value_position(rules, &position, cache, &valuation, error))
        return false;
    review->outlook[0] = (uint8_t)outcome_of_value(valuation.value, position.to_move);
    review->slip_count = 0;
    for (int ply = 0; ply < history->count; ply++) {
        Move move = history->moves[ply];
        Value after = LOSS;
        if (value_of_outcome(review->outlook[ply], position.to_move) != LOSS) {
            if (ply > 0 && !value_position(rules, &position, cache, &valuation, error))
                return false;
            after = (Value)valuation.of[move].value;
        }
        review->outlook[ply + 1] = (uint8_t)outcome_of_value(after, position.to_move);
        review->slip_count += is_slip(review, ply);
        if ((is_slip(review, ply) &&
             !find_advice(rules, &position, &valuation, cache, &review->better[ply], error)) ||
            !answer_slip(rules, history, ply, &position, cache, review, error))
            return false;
        position_play(rules, &position, move);
    }
    /* Of a resigned game, too, this is the position as it stood. */
    return answer_slip(rules, history, history->count, &position, cache, review, error);
}

void review_pass_over(Review *review, int plies) {
    for (int ply = 0; ply < plies; ply++) {
        review->slip_count -= is_slip(review, ply);
        review->outlook[ply] = review->outlook[plies];
    }
}
