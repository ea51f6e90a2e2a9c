/* What happens in the tutorial, the lesson, a puzzle and the editor. */
#include "core/notation.h"
#include "core/speech.h"
#include "core/unicode.h"
#include "words/daily.h"
#include "words/ladder.h"
#include "words/narration.h"
#include "words/topics.h"

static void report_task(const Session *session, const Narration *t) {
    say_instructions(session, false, t->text);
}

static void report_task_ending(const Session *session, const Narration *t) {
    Text conclusion = {0};
    ShortString title = say_conclusion(session, &conclusion);
    Button step = next_step(session);
    if (title.chars[0])
        say(t->text, "%s.", title.chars);
    if (conclusion.length > 0)
        say(t->text, "%s", conclusion.chars);
    t->text->failed |= conclusion.failed;
    text_free(&conclusion);
    if (waiting_opponent(session))
        say_waiting(waiting_opponent(session), t->text);
    if (t->game->activity->course)
        say(t->text, "%s: choose %s.", step.label.chars, step.line.chars);
}

/* A piece has the name that its owner gives it, and an empty place that of its last owner. */
static void tell_placed(const Narration *t) {
    Side owner = t->event->side;
    Side before = t->event->number;
    Perspective pov = t->pov;
    pov.listener = owner != NOBODY ? owner : before != NOBODY ? before : pov.listener;
    ShortString place = move_name(t->rules, t->event->move, pov);
    if (owner != NOBODY && before != NOBODY)
        say(t->text, "%s has %s, in place of %s.", side_name(t->rules, owner), place.chars,
            side_name(t->rules, before));
    else if (owner != NOBODY)
        say(t->text, "%s has %s.", side_name(t->rules, owner), place.chars);
    else if (named_alike(t->rules, pov.listener, t->pov.listener, t->event->move))
        say(t->text, "Cleared %s.", place.chars);
    else
        say(t->text, "Cleared %s's %s.", side_name(t->rules, before), place.chars);
}

static void tell_edit_undone(const Narration *t) {
    const char *done = t->event->kind == EVENT_EDIT_UNDONE ? "Undone" : "Redone";
    if (t->event->word.chars[0])
        say(t->text, "%s: %s.", done, quoted(t->event->word.chars).chars);
    else
        say(t->text, "%s.", done);
}

static void tell_adding_for(const Narration *t) {
    say(t->text, "Now adding for %s.", side_name(t->rules, t->game->own));
}

static void tell_planned_level(const Narration *t) {
    say(t->text, "The level will be %s.", t->event->word.chars);
}

static void tell_new_board(const Narration *t) {
    say(t->text, "The board is %s. %s's goal: %s.", board_measure(t->rules).chars,
        side_name(t->rules, t->game->own), speech_of(t->rules)->aim(t->rules, t->game->own).chars);
}

const Narrator activity_narrators[] = {
    {EVENT_PLACED, .tell = tell_placed},
    {EVENT_EDIT_UNDONE, .tell = tell_edit_undone},
    {EVENT_EDIT_REDONE, .tell = tell_edit_undone},
    {EVENT_ADDING_FOR, .tell = tell_adding_for},
    {EVENT_LEVEL_PLANNED, .tell = tell_planned_level},
    {EVENT_BOARD_CHOSEN, .tell = tell_new_board},
    {EVENT_TASK, .report = report_task},
    {EVENT_TASK_ENDED, .report = report_task_ending},
    {EVENT_DAILY_RESULT, .report = report_daily_result},
    {EVENT_CALENDAR, .report = report_calendar},
    {0},
};
