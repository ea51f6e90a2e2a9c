#include "words/narrator.h"

#include "core/notation.h"
#include "words/help.h"
#include "words/listing.h"
#include "words/phrases.h"
#include "words/score.h"
#include "words/tellers.h"

static void tell_restored(const Telling *t) {
    int total = t->event->total;
    say(t->text, "The backup holds %d game%s.", total, plural(total));
    if (t->event->number == 0)
        say(t->text, "Your games had everything already.");
    else
        say(t->text, "%d %s added to Your games, or brought up to date.", t->event->number,
            t->event->number == 1 ? "was" : "were");
}

static void tell_recovered(const Telling *t) {
    int total = t->event->total;
    say(t->text, "Recovered the moves of %d game%s, %s in Your games.", total, plural(total),
        t->event->number > 0 ? "now" : "already");
}

static void tell_unreadable(const Telling *t) {
    say(t->text, "%d more could not be read. %s", t->event->number, t->session->error.message);
}

static void tell_record_warnings(const Telling *t) {
    const Text *warnings = &t->session->warnings;
    text_addf(t->text, "%s%.*s", t->text->length ? "\n" : "", (int)warnings->length - 1,
              warnings->chars);
}

static void tell_invitation(const Telling *t) {
    say(t->text, "Whoever opens the link plays %s, and you play %s.",
        side_name(t->rules, other_side(t->game->own)), side_name(t->rules, t->game->own));
    if (t->game->record.history.count == 0)
        say(t->text, "To start the game yourself, move before you send it.");
}

static void tell_alphabet(const Telling *t) {
    say(t->text, "Columns are now %s, as in %s.", t->voice.words ? "words" : "letters",
        point_name((Point){1, 1}, t->voice).chars);
}

static void tell_one_score(const Telling *t) {
    say_score(&t->session->library, scored_game(t->session), t->text);
}

static void tell_every_score(const Telling *t) {
    say_every_score(&t->session->library, t->rules->game, t->text);
}

static void tell_list(const Telling *t) {
    say_games(&t->session->library, t->game->id, t->event->number, t->text);
}

static void tell_earlier(const Telling *t) {
    say(t->text, "%s", *t->earlier ? t->earlier : "There is nothing to repeat.");
}

static void tell_commands(const Telling *t) {
    say_help(t->rules->game, t->event->word.chars, t->text);
}

static Teller *const tellers[EVENT_KINDS] = {
    [EVENT_MOVED] = tell_move,
    [EVENT_TOOK_BACK] = tell_take_back,
    [EVENT_ENDED] = tell_ending,
    [EVENT_SCORED] = tell_result,
    [EVENT_THREATENED] = tell_warning,
    [EVENT_TURN] = tell_turn,
    [EVENT_COMPUTER_STARTS] = tell_starter,
    [EVENT_COMPUTER_WAITS] = tell_waiting,
    [EVENT_INVITED] = tell_invitation,
    [EVENT_RECORD_WARNINGS] = tell_record_warnings,
    [EVENT_ARRIVED] = tell_arrival,
    [EVENT_BRANCHED] = tell_branch,
    [EVENT_RESTORED] = tell_restored,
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
    [EVENT_SCORE] = tell_one_score,
    [EVENT_EVERY_SCORE] = tell_every_score,
    [EVENT_GAMES] = tell_list,
    [EVENT_HELP] = tell_commands,
    [EVENT_NOTHING_TO_ADVISE] = tell_nothing_to_advise,
    [EVENT_HINT] = tell_hint,
    [EVENT_VALUES] = tell_values,
    [EVENT_WINNER] = tell_outlook,
    [EVENT_BEST_LINE] = tell_best_line,
    [EVENT_PROOF] = tell_proof,
    [EVENT_CUT] = tell_cut,
    [EVENT_TREES] = tell_both_trees,
    [EVENT_REVIEW] = tell_review,
    [EVENT_STEPPED] = tell_step,
    [EVENT_FORECAST] = tell_prospects,
    [EVENT_DAILY] = tell_date,
    [EVENT_LESSON_OPENING] = tell_opening,
    [EVENT_LESSON_PARTNER] = tell_partner,
    [EVENT_LESSON_HINT] = tell_pairing_hint,
    [EVENT_LESSON_WON] = tell_lesson_won,
    [EVENT_PLACED] = tell_placed,
    [EVENT_ADDING_FOR] = tell_adding_for,
    [EVENT_FIRST_CHOSEN] = tell_turn,
    [EVENT_LEVEL_PLANNED] = tell_planned_level,
    [EVENT_BOARD_CHOSEN] = tell_new_board,
};

bool can_narrate(EventKind kind) {
    return tellers[kind] || fixed_phrase(kind);
}

/* The ending has a card of its own, and a button stands for each piece of advice on what to do
 * next, as after a step in a review. */
static bool is_shown_otherwise(const Session *session, const Event *event) {
    EventKind kind = event->kind;
    if (session->events[0].kind == EVENT_STEPPED)
        return event > session->events;
    return kind == EVENT_ENDED || kind == EVENT_SCORED || kind == EVENT_REVIEW_WOULD_HELP ||
           kind == EVENT_STAGE_WON || kind == EVENT_PUZZLE_SOLVED ||
           (kind == EVENT_MOVED && is_over(session)) || kind == EVENT_FORECAST;
}

void narrate(const Session *session, const Event *event, const char *earlier, Reply *reply) {
    size_t from = reply->text.length;
    if (fixed_phrase(event->kind))
        say(&reply->text, "%s", fixed_phrase(event->kind));
    else
        tellers[event->kind](&(Telling){session, event, open_game(session), open_rules(session),
                                        &session->state.position, session_voice(session), earlier,
                                        reply, &reply->text});
    if (is_shown_otherwise(session, event))
        mark_aside(reply, from);
}
