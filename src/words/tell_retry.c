/* Trying a mistake again, and a wrong try at a puzzle. */
#include "core/notation.h"
#include "core/speech.h"
#include "words/advice.h"
#include "words/narration.h"
#include "words/reason.h"

void tell_try_task(const Narration *t) {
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

void tell_try(const Narration *t) {
    say(t->text, "%s.", t->event->word.chars);
    tell_try_task(t);
    speech_of(t->rules)->describe_area(t->rules, t->position, (Area){EVERY, EVERY}, t->pov,
                                       t->text);
}

void tell_try_success(const Narration *t) {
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
    size_t from = t->text->length;
    say(t->text, "Choose next to go on, play to play it out, or close.");
    mark_aside(t->reply, from);
}

/* The refutation is often the answer itself, and is then left unnamed. */
void tell_wrong_try(const Narration *t) {
    const Trial *trial = &t->event->answer->trial;
    const Review *review = t->event->review;
    const CostlyMove *costly = review ? costly_move_at(review, t->event->ply) : NULL;
    Side opponent = other_side(t->position->to_move);
    ShortString how = !trial->reply_tells ? by_move(t->rules, opponent, trial->reply, t->pov)
                      : trial->reply_wins ? short_printf("at once")
                                          : short_printf("by taking the place that you need");
    say(t->text, "Not %s:", move_name(t->rules, t->event->move, t->pov).chars);
    if (review && t->event->ply == review->missed_block)
        say(t->text, "%s's shortest way is as short as before.", side_name(t->rules, opponent));
    else if (costly && !is_proven_worse(trial->evaluation, review->standing[costly->ply]))
        say(t->text, "%s scored about %d%% in trial games, and another move %d%%.",
            blocks_way(t->rules, t->position, t->event->move) ? "it is a true block, but" : "it",
            trial->percent, costly->better_percent);
    else if (is_proven(trial->evaluation))
        say(t->text, "%s then %s %s.", side_name(t->rules, opponent),
            value_of(trial->evaluation) == LOSS ? "wins" : "draws", how.chars);
    else
        say_evaluation("it", trial->evaluation, t->text);
    say(t->text, "Try again.");
}
