#include "words/review.h"

#include "core/notation.h"
#include "words/advice.h"
#include "words/motif.h"
#include "words/players.h"

static ShortString whose_move(const Record *record, int ply, Perspective pov) {
    Side side = mover_after(&record->history, ply);
    return short_printf("Move %d, %s: %s", ply + 1,
                        is_you(side, pov) ? "yours" : possessive(&record->rules, side, pov).chars,
                        move_phrase(&record->rules, side, record->history.moves[ply], pov).chars);
}

static void say_what_went_wrong(const Record *record, const Review *review, int ply,
                                Perspective pov, Text *text) {
    Verdict verdict = verdict_at(review, ply);
    ShortString move = whose_move(record, ply, pov);
    Value before = value_of(review->standing[ply]);
    Value after = value_of(left_by(review, ply));
    if (verdict == LEFT_PAIRING)
        say(text, "%s left the pairing.", move.chars);
    else if (is_slip(review, ply) && before == UNKNOWN)
        say(text, "%s turned at least a draw into a loss.", move.chars);
    else if (is_slip(review, ply) && after == UNKNOWN)
        say(text, "%s gave up a win.", move.chars);
    else if (is_slip(review, ply))
        say(text, "%s turned a %s into a %s.", move.chars, value_id(before), value_id(after));
    else if (verdict == MISSED_WIN)
        say(text, "%s missed a win.", move.chars);
    else if (verdict == MISSED_BLOCK || verdict == LEFT_WAY_OPEN)
        say(text, "%s missed a block.", move.chars);
    else if (verdict == ALLOWED_WIN)
        say(text, "%s allowed a quick win.", move.chars);
    else if (verdict == COSTLY)
        say(text, "%s was costly in practice.", move.chars);
    else
        say(text, "%s looks like a mistake.", move.chars);
}

void say_why_better(const Record *record, const Review *review, int ply, Perspective pov,
                    Text *text) {
    const Rules *rules = &record->rules;
    const Advice *better = &review->better[ply];
    Verdict verdict = verdict_at(review, ply);
    Position position = position_after(rules, &record->history, ply);
    if (verdict == LEFT_PAIRING) {
        say(text, ply ? "It is the partner of the line that was just blocked."
                      : "It is the pairing's first line.");
        return;
    }
    Reason reason;
    find_reason(rules, &position, better->move, record->history.moves[ply], &reason);
    say_reason(rules, &reason, pov, text);
    if (verdict == DOUBTFUL) {
        if (reason.tactic != WINS_AT_ONCE)
            say_evaluation("It", better->evaluation, text);
        say_evaluation("The move played", left_by(review, ply), text);
    }
    if (verdict == COSTLY && !has_reason(&reason))
        say(text, "It only sets a trap.");
    if (verdict == COSTLY)
        say(text, "In trial games at level %s it scored about %d%%, against %d%%.",
            players_of(rules)->levels[players_of(rules)->shallow_level].title,
            review->better_chance[ply], chance_after(review, ply + 1, better->side));
    if (verdict == ALLOWED_WIN && !has_reason(&reason))
        say(text, "It allows no quick win.");
    if (verdict == SLIP && (reason.tactic == QUIET || reason.shared))
        say_worth(better, QUIET, text);
}

void say_mistake(const Record *record, const Review *review, int ply, Perspective pov, Text *text) {
    const Advice *better = &review->better[ply];
    Verdict verdict = verdict_at(review, ply);
    Side opponent = other_side(better->side);
    say_what_went_wrong(record, review, ply, pov, text);
    Position position = position_before(&record->rules, &record->history, ply);
    Motif fault = fault_at(&record->rules, &position, &record->history, review, ply);
    if (fault.kind)
        say_fault(&record->rules, &fault, pov, text);
    else if (verdict != LEFT_PAIRING && is_slip(review, ply))
        say(text, "%s can answer %s.", subject(&record->rules, opponent, pov),
            by_move(&record->rules, opponent, review->answer[ply], pov).chars);
    say(text, verdict == DOUBTFUL ? "The search prefers %s." : "Better was %s.",
        move_phrase(&record->rules, better->side, better->move, pov).chars);
    say_why_better(record, review, ply, pov, text);
}

void say_credit(const Record *record, const Review *review, int ply, Perspective pov, Text *text) {
    ShortString move = whose_move(record, ply, pov);
    Verdict verdict = verdict_at(review, ply);
    Side side = side_after(review, ply);
    if (verdict == KEPT_PAIRING)
        say(text, "%s kept to the pairing, which always wins.", move.chars);
    else if (verdict == WINNING_MOVE)
        say(text, "%s finished the game.", move.chars);
    else if (review->only[ply] && outlook_after(review, ply) == side)
        say(text, "%s was the only move to win.", move.chars);
    else if (review->only[ply])
        say(text, "%s was the only move to hold the draw.", move.chars);
    else if (verdict == TWO_THREATS)
        say(text, "%s made two threats at once.", move.chars);
    else if (verdict == GOOD_BLOCK)
        say(text, "%s stopped a win.", move.chars);
    else
        say(text, "%s raised the estimated chances from %d%% to %d%%.", move.chars,
            chance_after(review, ply, side), chance_after(review, ply + 1, side));
}

void say_appraisal(const Record *record, const Review *review, Side side, Perspective pov,
                   Text *text) {
    const History *history = &record->history;
    const char *who = subject(&record->rules, side, pov);
    Value value = value_of(standing_for(review, history->count, side));
    int credited = best_move_of(review, side);
    bool moved = false;
    bool erred = false;
    for (int ply = 0; ply < history->count; ply++) {
        moved |= mover_after(history, ply) == side;
        erred |= mover_after(history, ply) == side && is_mistake(review, ply);
    }
    if (credited >= 0)
        say_credit(record, review, credited, pov, text);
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

static int count_mistakes(const Review *review) {
    int count = 0;
    for (int ply = 0; ply < review->count; ply++)
        count += is_mistake(review, ply);
    return count;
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
    int others = count_mistakes(review) - review->slip_count;
    if (others == 1)
        say(text, review->slip_count ? "1 more is worth a look." : "1 move is worth a look.");
    else if (others > 1)
        say(text, review->slip_count ? "%d more are worth a look." : "%d moves are worth a look.",
            others);
}

/* The ply at which a side's chance moved furthest, down if `sign` is 1 and up if it is -1. */
static int steepest(const Review *review, Side side, int sign) {
    int found = review->base;
    for (int ply = found; ply < review->count; ply++)
        if (sign * drop_for(review, ply, side) > sign * drop_for(review, found, side))
            found = ply;
    return found;
}

void say_curve(const Record *record, const Review *review, Side side, bool all, Perspective pov,
               Text *text) {
    ShortString whose = possessive(&record->rules, side, pov);
    int from = review->count;
    while (from > review->base && chance_after(review, from - 1, side) != NO_CHANCE)
        from--;
    if (from == review->count)
        return;
    if (from == review->base)
        say(text, "By estimate, %s chances began at %d%%.", whose.chars,
            chance_after(review, from, side));
    else
        say(text, "The estimates begin after move %d, with %s chances at %d%%.", from, whose.chars,
            chance_after(review, from, side));
    int rise = steepest(review, side, -1);
    int fall = steepest(review, side, 1);
    if (drop_for(review, rise, side) < -1)
        say(text, "They rose most at move %d, from %d%% to %d%%.", rise + 1,
            chance_after(review, rise, side), chance_after(review, rise + 1, side));
    if (drop_for(review, fall, side) > 0)
        say(text, "They fell most at move %d, from %d%% to %d%%.", fall + 1,
            chance_after(review, fall, side), chance_after(review, fall + 1, side));
    if (all)
        say(text, "After each move from move %d on, they were:", from + 1);
    for (int plies = from + 1; all && plies <= review->count; plies++)
        say(text, plies < review->count ? "%d," : "%d.", chance_after(review, plies, side));
}

void say_review_ending(const Record *record, const Review *review, Perspective pov, Text *text) {
    const Rules *rules = &record->rules;
    int plies = record->history.count;
    Outcome result = record_position(record, plies).outcome;
    if (record->resigned != NOBODY)
        say_concession(record, subject(rules, record->resigned, pov), text);
    if (result == DRAWN)
        say(text, "The game was drawn.");
    else if (result != ONGOING)
        say(text, "%s won.", subject(rules, result, pov));
    else if (review->slip_count > 0 && is_proven(review->standing[plies]))
        say(text, "As it stands, %s.",
            outcome_phrase(rules, outlook_after(review, plies), pov).chars);
}

void say_mistakes(const Record *record, const Review *review, const Tips *tips, Detail detail,
                  Perspective pov, Text *text) {
    enum { MOST_SPOKEN = 4 };
    bool all = detail == EVERY_MISTAKE;
    bool chosen[MAX_PLACES] = {false};
    int left = all ? MAX_PLACES : MOST_SPOKEN;
    for (int i = 0; i < tips->count + review->count && left > 0; i++) {
        int ply = i < tips->count ? tips->plies[i] : tips->count + review->count - 1 - i;
        if (!chosen[ply] && is_mistake(review, ply)) {
            chosen[ply] = true;
            left--;
        }
    }
    if (!all && count_mistakes(review) > MOST_SPOKEN)
        say(text, "Here are the chief %d; review all gives every one.", MOST_SPOKEN);
    for (int ply = 0; ply < review->count; ply++)
        if (chosen[ply])
            (detail == NO_ANSWERS ? say_what_went_wrong : say_mistake)(record, review, ply, pov,
                                                                       text);
}
