/* The coach's answers. */
#include "core/notation.h"
#include "core/speech.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/narration.h"
#include "words/players.h"
#include "words/review.h"

void tell_values(const Narration *t) {
    say_values(t->rules, t->position, &t->event->answer->valuation, t->pov, t->text);
}

void tell_outlook(const Narration *t) {
    say_outlook(t->rules, t->position->to_move, t->event->answer->valuation.position, t->pov,
                t->text);
}

void tell_review(const Narration *t) {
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

void tell_step(const Narration *t) {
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

void tell_prospects(const Narration *t) {
    say_forecast(t->rules, &t->event->answer->forecast, t->position->to_move, t->text);
}
