/* What happens in the tutorial, the lesson, a puzzle and the editor. */
#include "core/notation.h"
#include "core/speech.h"
#include "play/solved.h"
#include "words/puzzle.h"
#include "words/tellers.h"

static Name named_move(const Telling *t) {
    return move_name(t->rules, t->event->move, t->voice);
}

void tell_task(const Telling *t) {
    say_instructions(t->session, false, t->text);
}

void tell_task_ending(const Telling *t) {
    Text conclusion = {0};
    Name title = say_conclusion(t->session, &conclusion);
    NextStep step = next_step(t->session);
    if (title.chars[0])
        say(t->text, "%s.", title.chars);
    if (conclusion.length > 0)
        say(t->text, "%s", conclusion.chars);
    t->text->failed |= conclusion.failed;
    text_free(&conclusion);
    if (t->game->activity->course)
        say(t->text, "%s: choose %s.", step.label.chars, step.line.chars);
}

void tell_daily_result(const Telling *t) {
    const Library *library = &t->session->library;
    say_daily_result(library, find_daily(library, t->rules->game, t->event->number), t->text);
}

void tell_placed(const Telling *t) {
    if (t->event->side == NOBODY)
        say(t->text, "Cleared %s.", named_move(t).chars);
    else
        say(t->text, "%s has %s.", side_name(t->rules, t->event->side), named_move(t).chars);
}

void tell_adding_for(const Telling *t) {
    say(t->text, "Now adding for %s.", side_name(t->rules, t->game->own));
}

void tell_planned_level(const Telling *t) {
    say(t->text, "The level will be %s.", t->event->word.chars);
}

void tell_new_board(const Telling *t) {
    say(t->text, "The board is %s. %s's goal: %s.", board_measure(t->rules).chars,
        side_name(t->rules, t->game->own), speech_of(t->rules)->aim(t->rules, t->game->own).chars);
}
