#include "play/coach/review.h"

#include "core/notation.h"
#include "core/solver.h"

/* If the move that led to `position` was a slip, finds the reply to it. A slip had an alternative,
 * so it neither filled the board nor won. */
static bool answer_slip(const Record *record, int ply, const Position *position, Cache *cache,
                        Review *review, Error *error) {
    if (ply == 0 || !is_slip(review, ply - 1))
        return true;
    if (ply == record->history.count || !is_slip(review, ply))
        return find_best_move(&record->rules, position, cache, &review->answer[ply - 1], error);
    review->answer[ply - 1] = review->better[ply].move;
    return true;
}

/* Valuing a position also values the next one, and every move of a lost position loses. So only
 * the positions in which the mover has something to lose need solving. */
bool review_record(const Record *record, Cache *cache, Review *review, Error *error) {
    const Rules *rules = &record->rules;
    const History *history = &record->history;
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
            !answer_slip(record, ply, &position, cache, review, error))
            return false;
        position_play(rules, &position, move);
    }
    /* Of a resigned game, too, this is the position as it stood. */
    return answer_slip(record, history->count, &position, cache, review, error);
}

void say_slip(const Record *record, const Review *review, int ply, Voice voice, Text *text) {
    const Rules *rules = &record->rules;
    const Advice *better = &review->better[ply];
    Side opponent = other_side(better->side);
    say(text, "Move %d, %s: %s turned a %s into a %s, because %s can answer %s. Better was %s.",
        ply + 1,
        is_you(better->side, voice) ? "yours" : possessive(rules, better->side, voice).chars,
        move_phrase(rules, better->side, record->history.moves[ply], voice).chars,
        value_id(better->value), value_id(value_of_outcome(review->outlook[ply + 1], better->side)),
        is_you(opponent, voice) ? "you" : side_name(rules, opponent),
        by_move(rules, opponent, review->answer[ply], voice).chars,
        move_phrase(rules, better->side, better->move, voice).chars);
    say_reason(rules, better, voice, text);
}

void say_review_summary(const Record *record, const Review *review, Voice voice, Text *text) {
    if (record->history.count == 0)
        say(text, "There are no moves to review yet.");
    say(text, "From the start, with best play, %s.",
        outcome_phrase(&record->rules, review->outlook[0], voice).chars);
    if (review->slip_count > 0)
        say(text, "%d move%s changed the result.", review->slip_count, plural(review->slip_count));
    else if (record->history.count > 0)
        say(text, "No move changed that.");
}

void say_review_ending(const Record *record, const Review *review, Voice voice, Text *text) {
    const Rules *rules = &record->rules;
    int plies = record->history.count;
    Outcome result = record_position(record, plies).outcome;
    if (record->resigned != NOBODY)
        say(text, "%s resigned.", subject(rules, record->resigned, voice));
    if (result == DRAWN)
        say(text, "The game was drawn.");
    else if (result != ONGOING)
        say(text, "%s won.", subject(rules, result, voice));
    else if (review->slip_count > 0)
        say(text, "As it stands, %s.", outcome_phrase(rules, review->outlook[plies], voice).chars);
}
