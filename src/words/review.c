#include "words/review.h"

#include "core/notation.h"
#include "words/advice.h"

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

void say_slips(const Record *record, const Review *review, bool every_slip, Voice voice,
               Text *text) {
    enum { MOST_SPOKEN = 3 };
    int skipped = every_slip ? 0 : review->slip_count - MOST_SPOKEN;
    if (skipped > 0)
        say(text, "Here are the last %d; review all gives every one.", MOST_SPOKEN);
    int latest = -1;
    for (int ply = 0; ply < record->history.count; ply++) {
        if (!is_slip(review, ply))
            continue;
        latest = ply;
        if (skipped-- <= 0)
            say_slip(record, review, ply, voice, text);
    }
    say_review_ending(record, review, voice, text);
    if (latest >= 0)
        say(text, "To try move %d again: goto %d.", latest + 1, latest);
}
