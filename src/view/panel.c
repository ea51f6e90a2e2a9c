#include "view/panel.h"

#include "core/notation.h"
#include "core/player.h"
#include "core/speech.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "view/action.h"
#include "words/advice.h"
#include "words/players.h"
#include "words/score.h"
#include "words/topics.h"

static void open_panel(const char *kind, const char *title, Text *text, Text *json) {
    json_open_object(json, "panel");
    json_string(json, "kind", kind);
    json_string(json, "title", title);
    json_take_text(json, "text", text);
}

static void write_chart(const Session *session, const Review *review, Text *json) {
    const Record *record = &open_game(session)->record;
    Voice voice = review_voice(session);
    json_open_object(json, "chart");
    json_integer(json, "base", open_game(session)->base);
    json_open_array(json, "outlook");
    for (int ply = 0; ply <= record->history.count; ply++)
        json_integer(json, NULL, review->outlook[ply]);
    json_close_array(json);
    json_open_array(json, "legend");
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        json_string(json, NULL,
                    outcome == DRAWN
                        ? "A draw"
                        : capitalized(outcome_phrase(&record->rules, outcome, voice)).chars);
    json_close_array(json);
    json_close_object(json);
}

static void write_review(const Session *session, Text *json) {
    const Review *review = known_review(session);
    open_panel("review", "Review", &(Text){0}, json);
    if (review)
        write_chart(session, review, json);
    json_open_array(json, "actions");
}

/* After a win, a stronger opponent; after a loss, the reason for it. */
static void write_rematch(const Kept *game, Text *json) {
    const Players *players = players_of(&game->record.rules);
    int stronger = opponent_of(game)->level + 1;
    if (is_against_computer(game) && game->outcome == game->own && stronger < players->level_count)
        write_button(json, name_of("Take on %s", players->levels[stronger].title).chars,
                     name_of("level %s", players->levels[stronger].id).chars, PRIMARY);
    else if (could_have_done_better(game))
        write_button(json, "See where it turned", "review last", PRIMARY);
    else
        write_button(json, "Play again", "new", PRIMARY);
}

static void write_ending(const Session *session, Text *json) {
    const Kept *game = open_game(session);
    const Rules *rules = open_rules(session);
    unsigned offers = game->activity->guide(session).offers;
    Voice voice = session_voice(session);
    Text text = {0};
    if (game->outcome == DRAWN)
        say(&text, "The board is full.");
    else if (game->record.resigned != NOBODY)
        say(&text, "%s resigned.", player_title(game, game->record.resigned).chars);
    else
        speech_of(rules)->describe_win(rules, &session->state.position, voice, &text);
    if (game->activity->has_score) {
        say_milestone(&session->library, game, &text);
        text_add(&text, "\n");
        say_totals(&session->library, game, &text);
    }
    open_panel("ending", ending_title(session).chars, &text, json);
    json_open_array(json, "actions");
    if (owes_link(session)) {
        write_button(json, "Send the link", OPEN_SHARE, PRIMARY);
        return;
    }
    if (offers & OFFER_REMATCH)
        write_rematch(game, json);
    else if (offers & OFFER_NEXT_PUZZLE)
        write_button(json, "Next puzzle", "puzzle", PRIMARY);
    else if (offers & OFFER_NEXT_STAGE)
        write_button(json, "Next stage", name_of("lesson %d", game->stage + 2).chars, PRIMARY);
    else if (is_task_done(game))
        write_button(json, "Try it in a game", "back", PRIMARY);
    else
        write_button(json, has_task(game) ? "Try again" : "Watch again", "new", PRIMARY);
    write_action(json, "Share", OPEN_SHARE);
}

/* One button at most, for a game that is waiting for something other than a move. */
static void write_nudge(const Session *session, Text *json) {
    const Kept *game = open_game(session);
    const Bookmark *bookmark = &session->state.bookmark;
    const OpenGame *left =
        bookmark->earlier_count > 0 ? &bookmark->earlier[bookmark->earlier_count - 1] : NULL;
    if (count_people(game) > 0 && computer_is_to_move(session) && computer_waits(session))
        write_button(json, "Play on", "play", PRIMARY);
    else if (owes_link(session))
        write_button(json, "Send the link", OPEN_SHARE, PRIMARY);
    else if (game->activity->is_game && !bookmark->open.kept && left && left->kept &&
             left->game.outcome == ONGOING)
        write_action(json, "Back to your game", "back");
}

static void write_activity(const Session *session, Text *json) {
    const Kept *game = open_game(session);
    Job job = forecast_job(session);
    const Answer *answer = known_answer(session, &job);
    Text text = {0};
    if (has_task(game))
        say_instructions(session, &text);
    else if (answer && game->activity->guide(session).offers & OFFER_EDITING)
        say_forecast(open_rules(session), &answer->forecast, open_history(session)->first, &text);
    open_panel(game->activity->id, activity_title(game).chars, &text, json);
    json_open_array(json, "actions");
    write_nudge(session, json);
}

void write_panel(const Session *session, Text *json) {
    if (session->state.showing.proof) {
        open_panel("proof", "Proof", &(Text){0}, json);
        json_open_array(json, "actions");
    } else if (session->state.showing.review) {
        write_review(session, json);
    } else if (is_over(session)) {
        write_ending(session, json);
    } else {
        write_activity(session, json);
    }
    json_close_array(json);
    json_close_object(json);
}
