#include "coach/review.h"

#include "core/options.h"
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
static bool find_slips(const Rules *rules, const History *history, Cache *cache, Review *review,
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
        review->only[ply] = false;
        if (value_of_outcome(review->outlook[ply], position.to_move) != LOSS) {
            if (ply > 0 && !value_position(rules, &position, cache, &valuation, error))
                return false;
            after = (Value)valuation.of[move].value;
            review->only[ply] = after == valuation.value && valuation.best_count == 1 &&
                                count_owned(rules, &position, NOBODY) > 1;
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

static void pass_over(Review *review, int plies) {
    for (int ply = 0; ply < plies; ply++) {
        review->slip_count -= is_slip(review, ply);
        review->outlook[ply] = review->outlook[plies];
        review->only[ply] = false;
    }
}

/* A game that is lost by degrees has no one costly move, and on a large board the playouts reach
 * only its end. A block that the rule of thumb would have made is still worth showing. */
static bool find_missed_block(const Rules *rules, const History *history, int base, Side loser,
                              Cache *cache, Review *review, Error *error) {
    Position position = position_after(rules, history, base);
    for (int ply = base; ply < history->count; ply++) {
        Move block;
        if (position.to_move == loser && !blocks_way(rules, &position, history->moves[ply])) {
            if (!choose_move(rules, &position, players_of(rules)->shallow_level, 0, cache, &block,
                             error))
                return false;
            if (blocks_way(rules, &position, block)) {
                review->missed_block = ply;
                review->better[ply] = (Advice){loser, block, .value = LOSS};
            }
        }
        position_play(rules, &position, history->moves[ply]);
    }
    return true;
}

static bool advise(const Rules *rules, const History *history, int base, int work, Cache *cache,
                   Review *review, Error *error) {
    Outcome end = review->outlook[history->count];
    bool wanted[2] = {end != 0, end != 1};
    for (int ply = 0; ply < history->count; ply++)
        wanted[mover_after(history, ply)] &= !is_slip(review, ply);
    if (!find_costly_moves(rules, history, base, wanted, wanted[0] || wanted[1] ? work : 0, cache,
                           &review->chances, error))
        return false;
    for (int i = 0; i < review->chances.count; i++) {
        const CostlyMove *costly = &review->chances.moves[i];
        Side side = mover_after(history, costly->ply);
        review->better[costly->ply] = (Advice){
            side, costly->better, .value = value_of_outcome(review->outlook[costly->ply], side)};
    }
    review->missed_block = -1;
    return work == 0 || review->chances.count > 0 || end == DRAWN || !wanted[other_side(end)] ||
           find_missed_block(rules, history, base, other_side(end), cache, review, error);
}

bool review_game(const Rules *rules, const History *history, int base, int work, Cache *cache,
                 Review *review, Error *error) {
    if (!check_playable(rules, error) || !find_slips(rules, history, cache, review, error))
        return false;
    pass_over(review, base);
    return advise(rules, history, base, work, cache, review, error);
}

const CostlyMove *costly_move_at(const Review *review, int ply) {
    for (int i = 0; i < review->chances.count; i++)
        if (review->chances.moves[i].ply == ply)
            return &review->chances.moves[i];
    return NULL;
}

/* Playouts are noisy, so a move passes if it gains two thirds of what the advised one does. */
bool mends_mistake(const Review *review, int ply, Move move, const Trial *trial) {
    const CostlyMove *costly = costly_move_at(review, ply);
    if (trial->value < review->better[ply].value)
        return false;
    if (costly)
        return move == costly->better ||
               3 * trial->percent >= costly->played_percent + 2 * costly->better_percent;
    return ply != review->missed_block || trial->blocks;
}
