/* A review, its steps, and a mistake that is tried again. */
#include "words/tell_review.h"

#include "core/speech.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/players.h"
#include "words/review.h"

static void tell_review(const Narration *t) {
    const Review *review = t->event->review;
    Perspective pov = impartial(t->game, t->pov);
    const Record *record = &t->game->record;
    say_review_summary(record, review, pov, t->text);
    size_t from = t->text->length;
    say_mistakes(record, review, t->event->number, pov, t->text);
    if (!t->event->number)
        mark_aside(t->reply, from);
    bool erred = next_own_mistake(t->game, review, 0) >= 0;
    from = t->text->length;
    for (int ply = 0; ply < 2; ply++)
        if (is_own_move(t->game, ply) && record->history.count > t->game->base)
            say_appraisal(record, review, mover_after(&record->history, ply), pov, t->text);
    /* Shown straight after the count of mistakes, a credit would read as one of them. */
    if (!erred || t->event->number)
        from = t->text->length;
    say_review_ending(record, review, pov, t->text);
    if (count_people(t->game) > 0 && erred)
        say(t->text, "Choose try to replay each mistake as a puzzle.");
    mark_aside(t->reply, from);
}

static void tell_step(const Narration *t) {
    const History *history = &t->game->record.history;
    const Review *review = t->event->review;
    Perspective pov = impartial(t->game, t->pov);
    int plies = t->event->ply;
    size_t from = t->text->length;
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
        say_outlook(t->rules, t->position->to_move, review->standing[plies], pov, t->text);
    if (review && plies < history->count && is_mistake(review, plies)) {
        say(t->text, is_slip(review, plies)    ? "What came next was a slip."
                     : review->doubtful[plies] ? "What came next is doubtful."
                                               : "What came next was a mistake.");
        mark_aside(t->reply, from);
        say_mistake(&t->game->record, review, plies, pov, t->text);
    } else if (review && plies > 0 && review->only[plies - 1]) {
        say(t->text, "That was %s.", credit_phrase(review, plies - 1));
    }
}

static void tell_try_task(const Narration *t) {
    const Review *review = t->event->review;
    int ply = t->event->ply;
    say(t->text, "At move %d %s played %s.", ply + 1,
        impartial(t->game, t->pov).personal ? "you" : side_name(t->rules, t->pov.listener),
        move_name(t->rules, t->game->record.history.moves[ply], t->pov).chars);
    if (review && is_slip(review, ply))
        say(t->text, "Find a move that %s.", keeping_phrase(&review->better[ply]));
    else if (review && ply == review->missed_block)
        say(t->text, "Find a block.");
    else
        say(t->text, "Find a move with better chances.");
}

static void tell_try(const Narration *t) {
    say(t->text, "%s.", t->event->word.chars);
    tell_try_task(t);
    speech_of(t->rules)->describe_area(t->rules, t->position, (Area){EVERY, EVERY}, t->pov,
                                       t->text);
}

static void tell_try_success(const Narration *t) {
    const Review *review = t->event->review;
    const Hint *found = &t->event->hint;
    int ply = t->event->ply;
    Reason reason;
    say(t->text, "Yes: %s %s.", move_name(t->rules, found->move, t->pov).chars,
        ply == review->missed_block ? "is a block"
        : review->doubtful[ply]     ? "looks better"
        : !is_slip(review, ply)     ? "gives better chances"
                                    : keeping_phrase(&review->better[ply]));
    find_reason(t->rules, t->position, found->move, found->mistake, &reason);
    say_reason(t->rules, &reason, t->pov, t->text);
    say_aside(t->reply, "Choose next to go on, play to play it out, or close.");
}

bool tell_unmended(const Narration *t) {
    const Review *review = t->event->review;
    const Trial *trial = &t->event->answer->trial;
    int ply = t->event->ply;
    const CostlyMove *costly = costly_move_at(review, ply);
    if (ply == review->missed_block)
        say(t->text, "%s's shortest way is as short as before.",
            side_name(t->rules, other_side(t->position->to_move)));
    else if (costly && !is_proven_worse(trial->evaluation, review->standing[ply]))
        say(t->text, "it scored about %d%% in trial games, and another move %d%%.", trial->percent,
            costly->better_percent);
    else if (review->doubtful[ply])
        say_evaluation("it", trial->evaluation, t->text);
    else
        return false;
    return true;
}

const Narrator review_narrators[] = {
    {EVENT_REVIEW, .tell = tell_review},
    {EVENT_STEPPED, .tell = tell_step},
    {EVENT_TRY, .tell = tell_try},
    {EVENT_TRY_TASK, .tell = tell_try_task},
    {EVENT_TRY_SUCCEEDED, .tell = tell_try_success},
    {0},
};
