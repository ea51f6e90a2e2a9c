#include "words/narrator.h"

#include <string.h>

#include "core/notation.h"
#include "words/fairness.h"
#include "words/help.h"
#include "words/ladder.h"
#include "words/listing.h"
#include "words/live.h"
#include "words/narration.h"
#include "words/phrases.h"
#include "words/players.h"
#include "words/score.h"
#include "words/topics.h"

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

static void tell_invitation(const Narration *t) {
    say(t->text, "Whoever opens the link plays %s, and you play %s.",
        side_name(t->rules, other_side(t->game->own)), side_name(t->rules, t->game->own));
    if (t->game->record.history.count == 0)
        say(t->text, "To start the game yourself, move before you send it.");
}

static void tell_even_lines(const Narration *t) {
    say_even_lines(t->game, t->reply);
}

static void tell_alphabet(const Narration *t) {
    say(t->text, "Columns are now %s, as in %s.", t->pov.words ? "words" : "letters",
        point_name((Point){1, 1}, t->pov).chars);
}

static void report_arrival(const Session *session, const Narration *t) {
    say_arrival(session, !t->event->number, t->reply);
}

static void report_result(const Session *session, const Narration *t) {
    say_milestone(session_library(session), t->game, t->text);
    say_totals(session_library(session), t->game, t->text);
}

static void report_score(const Session *session, const Narration *t) {
    say_score(session_library(session), scored_game(session), t->text);
}

static void report_every_score(const Session *session, const Narration *t) {
    say_every_score(session_library(session), t->rules->game, t->text);
}

static void report_ladder(const Session *session, const Narration *t) {
    say_ladder(session_library(session), t->rules->game, t->text);
}

static void report_next_opponent(const Session *session, const Narration *t) {
    say_next_opponent(session, t->text);
}

static void report_games(const Session *session, const Narration *t) {
    say_games(session_library(session), t->game->id, t->event->number, t->text);
}

static void tell_earlier(const Narration *t) {
    say(t->text, "%s", *t->earlier ? t->earlier : "There is nothing to repeat.");
}

static void report_commands(const Session *session, const Narration *t) {
    if (!t->event->word.chars[0] && hints_of(session).offers & OFFER_EDITING) {
        say_instructions(session, true, t->text);
        say(t->text, "Undo and redo go through your changes.");
        say_help(t->rules->game, "editing", t->text);
        return;
    }
    say_help(t->rules->game, t->event->word.chars, t->text);
}

static Narrator *const narrators[EVENT_KINDS] = {
    [EVENT_MOVED] = tell_move,
    [EVENT_TOOK_BACK] = tell_take_back,
    [EVENT_ENDED] = tell_ending,
    [EVENT_THREATENED] = tell_warning,
    [EVENT_TURN] = tell_turn,
    [EVENT_COMPUTER_STARTS] = tell_starter,
    [EVENT_COMPUTER_WAITS] = tell_waiting,
    [EVENT_INVITED] = tell_invitation,
    [EVENT_RECORD_WARNINGS] = tell_record_warnings,
    [EVENT_EVEN_LINES] = tell_even_lines,
    [EVENT_BRANCHED] = tell_branch,
    [EVENT_RESTORED] = tell_restored,
    [EVENT_IMPORTED] = tell_imported,
    [EVENT_RECOVERED] = tell_recovered,
    [EVENT_UNREADABLE] = tell_unreadable,
    [EVENT_STATUS] = tell_standing,
    [EVENT_LAST_MOVES] = tell_last_moves,
    [EVENT_LEGAL_MOVES] = tell_legal_moves,
    [EVENT_HISTORY] = tell_all_moves,
    [EVENT_AREA] = tell_area,
    [EVENT_THREATS] = tell_every_threat,
    [EVENT_ROUTE] = tell_shortest_way,
    [EVENT_REPEAT] = tell_earlier,
    [EVENT_PLAYERS] = tell_players,
    [EVENT_LEVELS] = tell_levels,
    [EVENT_RULES] = tell_how_to_play,
    [EVENT_ALPHABET] = tell_alphabet,
    [EVENT_NOTHING_TO_ADVISE] = tell_nothing_to_advise,
    [EVENT_HINT] = tell_hint,
    [EVENT_VALUES] = tell_values,
    [EVENT_WINNER] = tell_outlook,
    [EVENT_BEST_LINE] = tell_best_line,
    [EVENT_PROOF] = tell_proof,
    [EVENT_CUT] = tell_cut,
    [EVENT_PROOF_HINT] = tell_proof_hint,
    [EVENT_MENDED] = tell_mend,
    [EVENT_NO_MEND] = tell_no_mend,
    [EVENT_DUALS] = tell_duals,
    [EVENT_TREES] = tell_both_trees,
    [EVENT_REVIEW] = tell_review,
    [EVENT_STEPPED] = tell_step,
    [EVENT_FORECAST] = tell_prospects,
    [EVENT_TRY] = tell_try,
    [EVENT_TRY_TASK] = tell_try_task,
    [EVENT_TRY_SUCCEEDED] = tell_try_success,
    [EVENT_WRONG_TRY] = tell_wrong_try,
    [EVENT_SENDING] = tell_sending,
    [EVENT_JOINED] = tell_joined,
    [EVENT_PROPOSAL] = tell_open_proposal,
    [EVENT_DECLINED] = tell_declined,
    [EVENT_WITHDRAWN] = tell_withdrawn,
    [EVENT_TROUBLE] = tell_trouble,
    [EVENT_MOVE_DROPPED] = tell_dropped,
    [EVENT_MOVES_MISSED] = tell_missed,
    [EVENT_PLACED] = tell_placed,
    [EVENT_EDIT_UNDONE] = tell_edit_undone,
    [EVENT_EDIT_REDONE] = tell_edit_undone,
    [EVENT_ADDING_FOR] = tell_adding_for,
    [EVENT_FIRST_CHOSEN] = tell_turn,
    [EVENT_LEVEL_PLANNED] = tell_planned_level,
    [EVENT_BOARD_CHOSEN] = tell_new_board,
    [EVENT_NETWORK] = tell_network,
    [EVENT_EDGES_ADDED] = tell_edges_added,
    [EVENT_POINTS_ADDED] = tell_points_added,
    [EVENT_MAY_BE_COUNTS] = tell_counts,
    [EVENT_ERASED] = tell_erased,
    [EVENT_POINT_PLACED] = tell_point_placed,
};

static Reporter *const reporters[EVENT_KINDS] = {
    [EVENT_SCORED] = report_result,
    [EVENT_ARRIVED] = report_arrival,
    [EVENT_SCORE] = report_score,
    [EVENT_EVERY_SCORE] = report_every_score,
    [EVENT_GAMES] = report_games,
    [EVENT_HELP] = report_commands,
    [EVENT_TASK] = report_task,
    [EVENT_TASK_ENDED] = report_task_ending,
    [EVENT_DAILY_RESULT] = report_daily_result,
    [EVENT_LADDER] = report_ladder,
    [EVENT_NEXT_OPPONENT] = report_next_opponent,
    [EVENT_PRESENCE] = report_presence,
};

bool can_narrate(EventKind kind) {
    return narrators[kind] || reporters[kind] || fixed_phrase(kind);
}

/* The ending has a card of its own, a task stays in view, and a button stands for each piece of
 * advice on what to do next, as after a step in a review. */
static bool is_shown_otherwise(const Session *session, const Event *event) {
    static const bool shown[EVENT_KINDS] = {
        [EVENT_ENDED] = true,         [EVENT_SCORED] = true,   [EVENT_REVIEW_WOULD_HELP] = true,
        [EVENT_NEXT_OPPONENT] = true, [EVENT_TASK] = true,     [EVENT_TASK_ENDED] = true,
        [EVENT_TRY] = true,           [EVENT_FORECAST] = true, [EVENT_TUTORIAL_OFFERED] = true,
    };
    if (has_event(session, EVENT_STEPPED))
        return event->kind != EVENT_STEPPED;
    return shown[event->kind] || (event->kind == EVENT_MOVED && (has_event(session, EVENT_ENDED) ||
                                                                 has_event(session, EVENT_TASK)));
}

static void narrate_after(const Session *session, const Event *previous, const Event *event,
                          const char *earlier, Reply *reply) {
    Narration t = {
        event,   previous, open_game(session), open_rules(session), &event->position, event->pov,
        earlier, reply,    &reply->text};
    if (narrators[event->kind])
        narrators[event->kind](&t);
    else if (reporters[event->kind])
        reporters[event->kind](session, &t);
    else
        say(&reply->text, "%s", fixed_phrase(event->kind));
}

void narrate(const Session *session, const Event *event, Reply *reply) {
    narrate_after(session, NULL, event, "", reply);
}

void narrate_change(const Session *session, const char *earlier, Reply *reply) {
    const Event *previous = NULL;
    const Event *event;
    for (int i = 0; (event = session_event(session, i)); i++, previous = event) {
        size_t from = reply->text.length;
        narrate_after(session, previous, event, earlier, reply);
        if (is_shown_otherwise(session, event))
            mark_aside(reply, from);
    }
}
