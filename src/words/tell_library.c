/* The saved games as a whole: imports, the score and the ladder. */
#include <string.h>

#include "words/ladder.h"
#include "words/listing.h"
#include "words/narration.h"
#include "words/progress.h"
#include "words/score.h"

static void tell_restored(const Narration *t) {
    int total = t->event->total;
    say(t->text, "The backup holds %d game%s.", total, plural(total));
    if (t->event->number == 0)
        say(t->text, "Your games had everything already.");
    else
        say(t->text, "%d %s added to Your games, or brought up to date.", t->event->number,
            t->event->number == 1 ? "was" : "were");
}

static void tell_imported(const Narration *t) {
    int total = t->event->total;
    int added = t->event->number;
    say(t->text, "Read %d game%s.", total, plural(total));
    if (added == 0)
        say(t->text, "Your games had everything already.");
    else
        say(t->text, added == 1 ? "%d was added to Your games." : "%d were added to Your games.",
            added);
    if (added > 0 && added < total)
        say(t->text, "The rest were there already, or repeat a game in the file.");
}

static void tell_recovered(const Narration *t) {
    int total = t->event->total;
    say(t->text, "Recovered the moves of %d game%s, %s in Your games.", total, plural(total),
        t->event->number > 0 ? "now" : "already");
}

static void tell_unreadable(const Narration *t) {
    say(t->text, "%d more could not be read. %s", t->event->number, t->event->note);
}

static void tell_record_warnings(const Narration *t) {
    text_addf(t->text, "%s%.*s", t->text->length ? "\n" : "", (int)strlen(t->event->note) - 1,
              t->event->note);
}

static void report_result(const Session *session, const Narration *t) {
    say_milestone(session_library(session), t->game, t->text);
    say_totals(session_library(session), t->game, t->text);
}

const Narrator library_narrators[] = {
    {EVENT_RECORD_WARNINGS, .tell = tell_record_warnings},
    {EVENT_RESTORED, .tell = tell_restored},
    {EVENT_IMPORTED, .tell = tell_imported},
    {EVENT_RECOVERED, .tell = tell_recovered},
    {EVENT_UNREADABLE, .tell = tell_unreadable},
    {EVENT_SCORED, .report = report_result},
    {EVENT_SCORE, .report = report_score},
    {EVENT_EVERY_SCORE, .report = report_every_score},
    {EVENT_GAMES, .report = report_games},
    {EVENT_LADDER, .report = report_ladder},
    {EVENT_NEXT_OPPONENT, .report = report_next_opponent},
    {0},
};
