/* What stays beside the latest reply: a task, a forecast, a review's chart or the ending. */
#include "view/page.h"

#include "core/notation.h"
#include "core/speech.h"
#include "play/activities/activities.h"
#include "play/asking.h"
#include "words/advice.h"
#include "words/ladder.h"
#include "words/narration.h"
#include "words/players.h"
#include "words/score.h"
#include "words/topics.h"

/* Returns where to write the panel's text. */
static Text *write_heading(const char *kind, const char *title, Text *json) {
    json_string(json, "kind", kind);
    json_string(json, "title", title);
    return json_text(json, "text");
}

void write_chart(const Session *session, const Review *review, Text *json) {
    const Record *record = &open_game(session)->record;
    Perspective pov = impartial(open_game(session), session_perspective(session));
    json_open_object(json, "chart");
    json_integer(json, "base", open_game(session)->base);
    json_open_array(json, "outlook");
    for (int ply = 0; ply <= record->history.count; ply++)
        json_integer(json, NULL, outlook_after(review, ply));
    json_close_array(json);
    json_open_array(json, "estimates");
    for (int ply = open_game(session)->base; ply <= record->history.count; ply++)
        if (has_estimate(review->standing[ply]))
            json_integers(json, NULL, (int[]){ply, expected_percent(standing_for(review, ply, 0))},
                          2);
    json_close_array(json);
    json_open_array(json, "mistakes");
    for (int ply = 0; ply < record->history.count; ply++)
        if (is_mistake(review, ply))
            json_integer(json, NULL, ply + 1);
    json_close_array(json);
    json_open_array(json, "doubtful");
    for (int ply = 0; ply < record->history.count; ply++)
        if (review->doubtful[ply])
            json_integer(json, NULL, ply + 1);
    json_close_array(json);
    json_open_array(json, "legend");
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        json_string(json, NULL,
                    outcome == DRAWN
                        ? "A draw"
                        : capitalized(outcome_phrase(&record->rules, outcome, pov)).chars);
    json_close_array(json);
    json_close_object(json);
}

static void write_mode(const Session *session, const Display *display, Text *json) {
    Text *text = write_heading(display->kind, display->title.chars, json);
    if (display->captioned)
        narrate(session, &display->caption, text);
    if (display->chart)
        write_chart(session, display->chart, json);
    if (display->key) {
        json_open_object(json, "key");
        for (int i = 0; display->key[i][0]; i++)
            json_string(json, display->key[i][0], display->key[i][1]);
        json_close_object(json);
    }
    json_open_array(json, "actions");
    write_buttons(json, display->actions, COUNT_OF(display->actions));
    write_live_actions(session, json);
}

static void say_result(const Session *session, Text *text) {
    const SavedGame *game = open_game(session);
    const Rules *rules = open_rules(session);
    if (game->outcome == DRAWN)
        say(text, "The board is full.");
    else if (game->record.resigned != NOBODY)
        say(text, "%s resigned.", player_title(game, game->record.resigned).chars);
    else
        speech_of(rules)->describe_win(rules, shown_position(session), session_perspective(session),
                                       text);
    if (!game->activity->has_score && !is_live(game))
        return;
    say_milestone(session_library(session), game, text);
    if (game->outcome != game->own)
        say_summit(game, text);
    text_add(text, "\n");
    say_totals(session_library(session), game, text);
}

static void write_ending(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    Perspective pov = session_perspective(session);
    Button step = owes_link(session) ? button("Send the link", "", PRIMARY) : next_step(session);
    Text *text = json_text(json, "text");
    ShortString title = say_conclusion(session, text);
    if (text->length == text->start)
        say_result(session, text);
    if (!title.chars[0])
        title = game->outcome == DRAWN
                    ? turn_phrase(game, shown_position(session), pov)
                    : subject_does(open_rules(session), game->outcome, pov, "win");
    json_string(json, "kind", "ending");
    json_string(json, "title", title.chars);
    json_open_array(json, "actions");
    if (write_live_actions(session, json))
        return;
    write_button(json, step.label.chars, step.line.chars[0] ? step.line.chars : OPEN_SHARE,
                 PRIMARY);
    if (step.line.chars[0] && !game->activity->course)
        write_action(json, "Share", OPEN_SHARE);
}

/* At most one button, for a game that is waiting for something other than a move. */
static void write_nudge(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    const TabState *tab = session_tab(session);
    const OpenGame *left = tab->earlier_count > 0 ? &tab->earlier[tab->earlier_count - 1] : NULL;
    if (write_live_actions(session, json))
        return;
    if (count_people(game) > 0 && computer_is_to_move(session) && computer_waits(session))
        write_button(json, "Play on", "play", PRIMARY);
    else if (owes_link(session))
        write_button(json, "Send the link", OPEN_SHARE, PRIMARY);
    else if (game->activity->is_game && !tab->open.saved && left && left->saved &&
             left->game.outcome == ONGOING)
        write_action(json, "Back to your game", "back");
}

static void write_activity(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    Job job = forecast_job(session);
    const Answer *answer = known_answer(session, &job);
    Text *text = write_heading(game->activity->id, activity_title(game).chars, json);
    if (has_task(game))
        say_instructions(session, true, text);
    else if (answer && hints_of(session).offers & OFFER_EDITING)
        say_forecast(open_rules(session), &answer->forecast, open_history(session)->first, text);
    json_open_array(json, "actions");
    write_nudge(session, json);
}

/* Each kind of panel ends with its "actions", and leaves that array open. */
void write_panel(const Session *session, const Display *display, Text *json) {
    json_open_object(json, "panel");
    if (display->kind)
        write_mode(session, display, json);
    else if (has_ended(session))
        write_ending(session, json);
    else
        write_activity(session, json);
    json_close_array(json);
    json_close_object(json);
}
