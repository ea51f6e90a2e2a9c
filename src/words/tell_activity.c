/* What happens in a puzzle, the lesson and the editor. */
#include "core/notation.h"
#include "core/speech.h"
#include "words/tellers.h"

static Name named_move(const Telling *t) {
    return move_name(t->rules, t->event->move, t->voice);
}

void tell_date(const Telling *t) {
    int date = t->event->number;
    say(t->text, "The puzzle for %d-%02d-%02d.", date / 10000, date / 100 % 100, date % 100);
}

void tell_opening(const Telling *t) {
    say(t->text, "Open with %s.", named_move(t).chars);
}

void tell_partner(const Telling *t) {
    say(t->text, "Its partner is %s. Draw it.", named_move(t).chars);
}

void tell_pairing_hint(const Telling *t) {
    say(t->text, "Hint: the pairing calls for %s.", named_move(t).chars);
}

void tell_lesson_won(const Telling *t) {
    say(t->text, "%s", solver_of(t->rules)->pairing->closing);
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
    say(t->text, "The board is %d by %d. %s's goal: %s.", t->rules->columns, t->rules->rows,
        side_name(t->rules, t->game->own), speech_of(t->rules)->aim(t->rules, t->game->own).chars);
}
