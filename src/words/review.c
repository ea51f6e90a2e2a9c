#include "words/review.h"

#include "core/notation.h"
#include "words/advice.h"

static ShortString whose_move(const Record *record, int ply, Perspective pov) {
    Side side = mover_after(&record->history, ply);
    return short_printf("Move %d, %s: %s", ply + 1,
                        is_you(side, pov) ? "yours" : possessive(&record->rules, side, pov).chars,
                        move_phrase(&record->rules, side, record->history.moves[ply], pov).chars);
}

static void say_what_slipped(const Rules *rules, const Review *review, int ply, Perspective pov,
                             Text *text) {
    const Advice *better = &review->better[ply];
    Side opponent = other_side(better->side);
    const char *who = is_you(opponent, pov) ? "you" : side_name(rules, opponent);
    ShortString how = by_move(rules, opponent, review->answer[ply], pov);
    Value before = value_of(review->standing[ply]);
    Value after = value_of(left_by(review, ply));
    if (before == UNKNOWN)
        say(text, "turned at least a draw into a loss, because %s can answer %s.", who, how.chars);
    else if (after == UNKNOWN)
        say(text, "gave up a win, because %s can answer %s.", who, how.chars);
    else
        say(text, "turned a %s into a %s, because %s can answer %s.", value_id(before),
            value_id(after), who, how.chars);
}

static void find_better_reason(const Record *record, const Review *review, int ply,
                               Reason *reason) {
    Position position = position_after(&record->rules, &record->history, ply);
    find_reason(&record->rules, &position, review->better[ply].move, record->history.moves[ply],
                reason);
}

void say_why_better(const Record *record, const Review *review, int ply, Perspective pov,
                    Text *text) {
    const CostlyMove *costly = costly_move_at(review, ply);
    Reason reason;
    find_better_reason(record, review, ply, &reason);
    say_reason(&record->rules, &reason, pov, text);
    if (review->doubtful[ply]) {
        if (reason.tactic != WINS_AT_ONCE)
            say_evaluation("It", review->better[ply].evaluation, text);
        say_evaluation("The move played", left_by(review, ply), text);
    }
    if (costly && reason.tactic == QUIET)
        say(text, "It only sets a trap.");
    if (costly)
        say(text, "In trial games at level %s it scored about %d%%, against %d%%.",
            players_of(&record->rules)->levels[review->chances.level].title, costly->better_percent,
            costly->played_percent);
    else if (is_slip(review, ply) && (reason.tactic == QUIET || reason.shared))
        say_worth(&record->rules, &review->better[ply], QUIET, pov, text);
}

void say_mistake(const Record *record, const Review *review, int ply, Perspective pov, Text *text) {
    const Rules *rules = &record->rules;
    const Advice *better = &review->better[ply];
    Reason reason;
    say(text, "%s", whose_move(record, ply, pov).chars);
    if (is_slip(review, ply)) {
        say_what_slipped(rules, review, ply, pov, text);
    } else if (review->doubtful[ply]) {
        say(text, "looks like a mistake.");
    } else {
        find_better_reason(record, review, ply, &reason);
        say(text, reason.side == better->side || reason.shared ? "was costly in practice."
                                                               : "missed a block.");
    }
    say(text, review->doubtful[ply] ? "The search prefers %s." : "Better was %s.",
        move_phrase(rules, better->side, better->move, pov).chars);
    say_why_better(record, review, ply, pov, text);
}

const char *credit_phrase(const Review *review, int ply) {
    return outlook_after(review, ply) == DRAWN ? "the only move to hold the draw"
                                               : "the only move to win";
}

/* A win counts for more than a draw, and a move that had to be found for more than a forced one.
 * The last move of a win is no feat. -1 if there is none. */
static int most_creditable(const Record *record, const Review *review, Side side) {
    const History *history = &record->history;
    Position position = position_start(&record->rules, history->first);
    int best = -1;
    int top = 0;
    for (int ply = 0; ply < history->count; ply++) {
        if (review->only[ply] && position.to_move == side) {
            Tactic tactic = tactic_of(&record->rules, &position, history->moves[ply]);
            int merit = 1 + (int)tactic + (outlook_after(review, ply) == side ? QUIET + 1 : 0);
            if (tactic != WINS_AT_ONCE && merit > top) {
                best = ply;
                top = merit;
            }
        }
        position_play(&record->rules, &position, history->moves[ply]);
    }
    return best;
}

void say_appraisal(const Record *record, const Review *review, Side side, Perspective pov,
                   Text *text) {
    const History *history = &record->history;
    const char *who = subject(&record->rules, side, pov);
    Value value = value_of(standing_for(review, history->count, side));
    int credited = most_creditable(record, review, side);
    bool moved = false;
    bool erred = false;
    for (int ply = 0; ply < history->count; ply++) {
        moved |= mover_after(history, ply) == side;
        erred |= mover_after(history, ply) == side && is_mistake(review, ply);
    }
    if (credited >= 0)
        say(text, "%s was %s.", whose_move(record, credited, pov).chars,
            credit_phrase(review, credited));
    if (erred || !moved)
        return;
    if (!review->exact) {
        say(text, "%s made no mistake that the search could find.", who);
        return;
    }
    if (value != LOSS) {
        say(text, "%s never let the %s go.", who, value_id(value));
        return;
    }
    say(text, "%s never had a win to lose, and no move stands out as costly.", who);
    if (solver_of(&record->rules)->pairing && history->first != side &&
        favoured_side(&record->rules) == NOBODY)
        say(text, "Whoever starts can always win, and the lesson shows how.");
}

void say_review_summary(const Record *record, const Review *review, Perspective pov, Text *text) {
    if (record->history.count == 0)
        say(text, "There are no moves to review yet.");
    if (is_proven(review->standing[0]))
        say(text, "From the start, with best play, %s.",
            outcome_phrase(&record->rules, outlook_after(review, 0), pov).chars);
    else
        say(text, "The result from the start is not proven.");
    if (review->slip_count > 0)
        say(text, "%d move%s changed the result.", review->slip_count, plural(review->slip_count));
    else if (record->history.count > 0)
        say(text, review->exact ? "No move changed that." : "No move is proven to be a mistake.");
    if (review->doubtful_count == 1)
        say(text, "By the search's estimates, 1 move looks like a mistake.");
    else if (review->doubtful_count > 1)
        say(text, "By the search's estimates, %d moves look like mistakes.",
            review->doubtful_count);
    if (review->chances.count > 0)
        say(text, "In practice %s costly.",
            review->chances.count > 1 ? "2 moves were" : "1 move was");
    if (review->missed_block >= 0)
        say(text, "A block was missed, though.");
}

void say_review_ending(const Record *record, const Review *review, Perspective pov, Text *text) {
    const Rules *rules = &record->rules;
    int plies = record->history.count;
    Outcome result = record_position(record, plies).outcome;
    if (record->resigned != NOBODY)
        say(text, "%s resigned.", subject(rules, record->resigned, pov));
    if (result == DRAWN)
        say(text, "The game was drawn.");
    else if (result != ONGOING)
        say(text, "%s won.", subject(rules, result, pov));
    else if (review->slip_count > 0 && is_proven(review->standing[plies]))
        say(text, "As it stands, %s.",
            outcome_phrase(rules, outlook_after(review, plies), pov).chars);
}

void say_mistakes(const Record *record, const Review *review, bool all, Perspective pov,
                  Text *text) {
    enum { MOST_SPOKEN = 3 };
    int skipped = all ? 0 : review->slip_count + review->doubtful_count - MOST_SPOKEN;
    if (skipped > 0)
        say(text, "Here are the last %d; review all gives every one.", MOST_SPOKEN);
    for (int ply = 0; ply < record->history.count; ply++)
        if (is_slip(review, ply) || review->doubtful[ply] ? skipped-- <= 0
                                                          : is_mistake(review, ply))
            say_mistake(record, review, ply, pov, text);
}
