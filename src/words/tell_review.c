/* A review, its steps, and a mistake that is tried again. */
#include "core/speech.h"
#include "play/asking.h"
#include "play/modes/review.h"
#include "words/advice.h"
#include "words/motif.h"
#include "words/players.h"
#include "words/review.h"
#include "words/verdicts.h"

static void caption_review(const Narration *t, const Tips *tips) {
    if (t->event->review->count == t->game->base)
        caption(t, "There are no moves to review yet.");
    else if (tips->count > 0)
        caption(t, "Here is how the game has gone. The tips show what mattered.");
    else
        caption(t, "No move stands out. Step back to see how the game went.");
}

static void tell_review(const Narration *t) {
    const Review *review = t->event->review;
    Perspective pov = impartial(t->game, t->pov);
    const Record *record = &t->game->record;
    Tips tips = tips_of(t->game, review);
    bool all = t->event->number;
    say_review_summary(record, review, pov, t->text);
    say_mistakes(record, review, &tips, all ? EVERY_MISTAKE : CHIEF_MISTAKES, pov, t->text);
    for (int ply = 0; ply < 2; ply++)
        if (is_own_move(t->game, ply) && record->history.count > t->game->base)
            say_appraisal(record, review, mover_after(&record->history, ply), pov, t->text);
    say_curve(record, review, chances_side(pov), all, pov, t->text);
    say_review_ending(record, review, pov, t->text);
    if (tips.count > 0)
        say(t->text, "Choose review next for each tip in turn.");
    if (!all)
        caption_review(t, &tips);
}

/* It names no better move, since the listener may look for those at the tips. */
static void tell_beginning(const Narration *t) {
    Perspective pov = impartial(t->game, t->pov);
    Tips tips = tips_of(t->game, t->event->review);
    say_review_summary(&t->game->record, t->event->review, pov, t->text);
    say_mistakes(&t->game->record, t->event->review, &tips, NO_ANSWERS, pov, t->text);
    say_curve(&t->game->record, t->event->review, chances_side(pov), false, pov, t->text);
    say(t->text, tips.count > 1
                     ? "Choose review next for the next tip, or review all for every answer."
                     : "Choose review all for the whole account.");
    no_caption(t);
}

static void tell_standing(const Narration *t, const Review *review, Perspective pov) {
    int plies = t->event->ply;
    int chance = chance_after(review, plies, chances_side(pov));
    say_outlook(t->rules, t->position->to_move, review->standing[plies], pov, t->text);
    if (review->exact && chance != NO_CHANCE)
        say(t->text, "In practice, %s chances are about %d%%.",
            possessive(t->rules, chances_side(pov), pov).chars, chance);
}

static void tell_step(const Narration *t) {
    const History *history = &t->game->record.history;
    const Review *review = t->event->review;
    Perspective pov = impartial(t->game, t->pov);
    int plies = t->event->ply;
    no_caption(t);
    if (plies == 0) {
        say(t->text, "The start.");
    } else {
        say(t->text, "Move %d of %d.", plies, history->count);
        speech_of(t->rules)->describe_move(t->rules, mover_after(history, plies - 1),
                                           last_move(history, plies), pov, t->text);
    }
    if (t->position->outcome != ONGOING)
        say(t->text, "%s.", turn_phrase(t->game, t->position, pov).chars);
    else if (review)
        tell_standing(t, review, pov);
    if (!review || verdict_at(review, plies) == NO_VERDICT)
        return;
    bool erred = is_mistake(review, plies);
    say(t->text, is_slip(review, plies)                  ? "What came next was a slip."
                 : verdict_at(review, plies) == DOUBTFUL ? "What came next is doubtful."
                 : erred                                 ? "What came next was a mistake."
                                                         : "A good move came next.");
    (erred ? say_mistake : say_credit)(&t->game->record, review, plies, pov, t->text);
}

static void caption_step(const Session *session, const Narration *t) {
    const Review *review = known_review(session);
    Perspective pov = impartial(t->game, t->pov);
    int plies = t->event->ply;
    int chance = review ? chance_after(review, plies, chances_side(pov)) : NO_CHANCE;
    if (review && verdict_at(review, plies) != NO_VERDICT)
        caption_verdict(t, review);
    else if (t->position->outcome != ONGOING)
        caption(t, "The game ended here.");
    else if (chance != NO_CHANCE)
        caption(t, "%s chances here are about %d%%. Tap the board to try moves.",
                capitalized(possessive(t->rules, chances_side(pov), pov)).chars, chance);
    else
        caption(t, "%s", review ? "Tap the board to try moves." : "");
}

static void say_task(const Narration *t) {
    const Review *review = t->event->review;
    int ply = t->event->ply;
    Verdict verdict = review ? verdict_at(review, ply) : NO_VERDICT;
    if (review) {
        Motif fault = fault_at(t->rules, t->position, &t->game->record.history, review, ply);
        say_fault(t->rules, &fault, impartial(t->game, t->pov), t->text);
    }
    if (verdict == LEFT_PAIRING)
        say(t->text, "That left the pairing. Find the line that keeps to it.");
    else if (verdict == MISSED_WIN)
        say(t->text, "Find a move that wins at once.");
    else if (verdict == MISSED_BLOCK)
        say(t->text, "%s was one move from winning. Find the block.",
            side_name(t->rules, other_side(t->position->to_move)));
    else if (verdict == SLIP)
        say(t->text, review->better[ply].evaluation.least == WIN
                         ? "Find a move that keeps the win."
                         : "Find a move that holds the draw.");
    else if (verdict == ALLOWED_WIN)
        say(t->text, "Find a move that allows no quick win.");
    else if (verdict == LEFT_WAY_OPEN)
        say(t->text, "Find a block.");
    else if (verdict == COSTLY || verdict == DOUBTFUL)
        say(t->text, "Find a move with better chances.");
    else
        say(t->text, "Find a better move.");
}

static void tell_try(const Narration *t) {
    int ply = t->event->ply;
    if (t->event->review)
        say(t->text, "%s.", t->event->word.chars);
    say(t->text, "At move %d %s played %s.", ply + 1,
        impartial(t->game, t->pov).personal ? "you" : side_name(t->rules, t->pov.listener),
        move_name(t->rules, t->game->record.history.moves[ply], t->pov).chars);
    say_task(t);
    speech_of(t->rules)->describe_area(t->rules, t->position, (Area){EVERY, EVERY}, t->pov,
                                       t->text);
}

static void tell_try_success(const Narration *t) {
    const Review *review = t->event->review;
    const Hint *found = &t->event->hint;
    int ply = t->event->ply;
    Verdict verdict = verdict_at(review, ply);
    ShortString move = move_name(t->rules, found->move, t->pov);
    if (verdict == LEFT_PAIRING)
        say(t->text, "Yes: %s keeps to the pairing.", move.chars);
    else if (verdict == MISSED_WIN)
        say(t->text, "Yes: %s is the move.", move.chars);
    else if (verdict == MISSED_BLOCK || verdict == LEFT_WAY_OPEN)
        say(t->text, "Yes: %s is a block.", move.chars);
    else if (verdict == SLIP)
        say(t->text,
            review->better[ply].evaluation.least == WIN ? "Yes: %s keeps the win."
                                                        : "Yes: %s holds the draw.",
            move.chars);
    else if (verdict == ALLOWED_WIN)
        say(t->text, "Yes: %s allows no quick win.", move.chars);
    else if (verdict == DOUBTFUL)
        say(t->text, "Yes: %s looks better.", move.chars);
    else
        say(t->text, "Yes: %s gives better chances.", move.chars);
    Reason reason;
    find_reason(t->rules, t->position, found->move, found->mistake, &reason);
    if (!found->wanted)
        say_reason(t->rules, &reason, t->pov, t->text);
    say(t->text, "Choose next to go on, play to play it out, or close.");
    caption_success(t);
}

const Narrator review_narrators[] = {
    {EVENT_REVIEW, .tell = tell_review},
    {EVENT_REVIEW_BEGUN, .tell = tell_beginning},
    {EVENT_STEPPED, .tell = tell_step},
    {EVENT_STEP_CAPTION, .report = caption_step},
    {EVENT_TRY, .tell = tell_try},
    {EVENT_TRY_TASK, .tell = caption_challenge},
    {EVENT_TRY_SUCCEEDED, .tell = tell_try_success},
    {0},
};
