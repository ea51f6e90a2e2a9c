/* The coach's answers. */
#include "core/notation.h"
#include "core/speech.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/players.h"
#include "words/proof.h"
#include "words/review.h"
#include "words/tellers.h"

void tell_nothing_to_advise(const Telling *t) {
    say(t->text, "The game is over: %s. Review shows how it went.",
        outcome_phrase(t->rules, t->position->outcome, t->voice).chars);
}

void tell_hint(const Telling *t) {
    say_hint(t->rules, &t->session->answers[JOB_ADVICE].advice, t->voice, t->text);
}

void tell_values(const Telling *t) {
    say_values(t->rules, t->position, &t->session->answers[JOB_VALUES].valuation, t->voice,
               t->text);
}

static void say_outlook(const Telling *t, Outcome outlook, Voice voice) {
    say(t->text, "With best play %s.", outcome_phrase(t->rules, outlook, voice).chars);
}

void tell_outlook(const Telling *t) {
    Value value = t->session->answers[JOB_VALUES].valuation.value;
    say_outlook(t, outcome_of_value(value, t->position->to_move), t->voice);
}

void tell_best_line(const Telling *t) {
    say_best_line(t->rules, *t->position, &t->session->answers[JOB_BEST_LINE].best_line, t->voice,
                  t->text);
}

void tell_proof(const Telling *t) {
    const Demonstration *shown = &t->session->state.showing.demonstration;
    say_demonstration(t->rules, shown, t->voice, t->text);
    size_t from = t->text->length;
    if (shown->cut != NO_MOVE)
        say(t->text, "Choose cut for another, or trees for every line.");
    mark_aside(t->reply, from);
}

void tell_cut(const Telling *t) {
    say_cut(t->rules, &t->session->state.showing.demonstration, t->voice, t->text);
}

void tell_both_trees(const Telling *t) {
    say_trees(t->rules, &t->session->state.showing.demonstration, t->voice, t->text);
}

void tell_review(const Telling *t) {
    const Review *review = known_review(t->session);
    Voice voice = review_voice(t->session);
    say_review_summary(&t->game->record, review, voice, t->text);
    size_t from = t->text->length;
    say_slips(&t->game->record, review, t->event->number, voice, t->text);
    if (!t->event->number)
        mark_aside(t->reply, from);
}

void tell_step(const Telling *t) {
    const History *history = &t->game->record.history;
    const Review *review = known_review(t->session);
    Voice voice = review_voice(t->session);
    int plies = shown_plies(t->session);
    size_t from = t->text->length;
    if (plies == 0) {
        say(t->text, "The start.");
    } else {
        say(t->text, "Move %d of %d.", plies, history->count);
        speech_of(t->rules)->describe_move(t->rules, mover_after(history, plies - 1),
                                           last_move(history, plies), voice, t->text);
    }
    if (t->position->outcome != ONGOING)
        say(t->text, "%s.", turn_phrase(t->session, voice).chars);
    else if (review)
        say_outlook(t, review->outlook[plies], voice);
    if (is_before_slip(t->session)) {
        say(t->text, "What came next was a slip.");
        mark_aside(t->reply, from);
        say_slip(&t->game->record, review, plies, voice, t->text);
    }
}

void tell_prospects(const Telling *t) {
    say_forecast(t->rules, &t->session->answers[JOB_FORECAST].forecast, t->position->to_move,
                 t->text);
}
