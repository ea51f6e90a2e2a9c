#include "view/panel.h"

#include "core/json.h"
#include "core/notation.h"
#include "play/asking.h"
#include "view/controls.h"
#include "words/advice.h"
#include "words/players.h"
#include "words/proof.h"
#include "words/review.h"
#include "words/topics.h"

static void write_chart(const Session *session, const Review *review, Text *json) {
    const Record *record = &open_game(session)->record;
    Voice voice = review_voice(session);
    json_open_object(json, "chart");
    json_integer(json, "ply", shown_plies(session));
    json_integer(json, "base", open_game(session)->base);
    json_open_array(json, "outlook");
    for (int ply = 0; ply <= record->history.count; ply++)
        json_integer(json, NULL, review->outlook[ply]);
    json_close_array(json);
    json_open_array(json, "legend");
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        json_string(json, NULL, capitalized(outcome_phrase(&record->rules, outcome, voice)).chars);
    json_close_array(json);
    json_open_array(json, "slips");
    for (int ply = open_game(session)->base; ply < record->history.count; ply++) {
        if (!is_slip(review, ply))
            continue;
        Text sentences = {0};
        say_slip(record, review, ply, voice, &sentences);
        json_open_object(json, NULL);
        json_integer(json, "ply", ply);
        json_take_text(json, "text", &sentences);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void open_panel(const char *title, Text *text, Text *json) {
    json_open_object(json, "panel");
    json_string(json, "title", title);
    json_take_text(json, "text", text);
}

static void write_proof_panel(const Session *session, Text *json) {
    const Demonstration *shown = &session->state.showing.demonstration;
    Text text = {0};
    say_demonstration(open_rules(session), shown, session_voice(session), &text);
    open_panel("Proof", &text, json);
    json_open_array(json, "actions");
    if (shown->cut != NO_MOVE) {
        write_action(json, "Another cut", "cut");
        write_action(json, "List the trees", "trees");
    }
    write_action(json, "Close", "close");
}

static void write_review_panel(const Session *session, Text *json) {
    const Review *review = known_review(session);
    Text text = {0};
    if (review)
        say_review_summary(&open_game(session)->record, review, review_voice(session), &text);
    open_panel("Review", &text, json);
    if (review)
        write_chart(session, review, json);
    json_open_array(json, "actions");
    write_action(json, "Previous", "previous");
    write_action(json, "Next", "next");
    if (!is_over(session))
        write_action(json, "Play on from here", "play");
    write_action(json, "Close", "close");
}

static void write_offers(const Kept *game, unsigned offers, Text *json) {
    const Rules *rules = &game->record.rules;
    if (offers & OFFER_RUN)
        write_action(json, "Run", "play");
    if (offers & OFFER_PAUSE)
        write_action(json, "Pause", "pause");
    if (offers & OFFER_STEP)
        write_action(json, "Step", "step");
    if (offers & OFFER_EDITING) {
        Side other = other_side(game->own);
        write_action(json, name_of("Switch to %s", side_name(rules, other)).chars,
                     name_of("side %s", side_id(rules, other)).chars);
        write_action(json, "Who wins?", "who");
        write_action(json, "Play it", "play");
        write_action(json, "Clear", "clear");
    }
    if (offers & OFFER_NEXT_PUZZLE)
        write_action(json, "Next puzzle", "puzzle");
    if (offers & OFFER_NEXT_STAGE)
        write_action(json, "Next stage", name_of("lesson %d", game->stage + 2).chars);
}

static void write_forecast(const Session *session, Text *json) {
    Job job = forecast_job(session);
    const Answer *answer = known_answer(session, &job);
    Text text = {0};
    if (answer)
        say_forecast(open_rules(session), &answer->forecast, &text);
    json_take_text(json, "forecast", &text);
}

/* False if there is nothing to say. */
static bool write_activity_panel(const Session *session, Text *json) {
    const Bookmark *bookmark = &session->state.bookmark;
    const Kept *game = open_game(session);
    unsigned offers = game->activity->guide(session).offers;
    bool paused = count_people(game) > 0 && computer_is_to_move(session) && computer_waits(session);
    bool way_back = offers_back(bookmark) || !game->activity->is_game;
    Name title = activity_title(game);
    Text text = {0};
    if (title.chars[0]) {
        say_instructions(session, &text);
    } else if (paused) {
        title = name_of("Paused");
    } else if (way_back) {
        title = name_of(bookmark->open.detour ? "Another game" : "A new game");
        say(&text, bookmark->open.detour ? "The game that you left is waiting for you."
                                         : "The one before it is kept in Your games.");
    } else {
        return false;
    }
    open_panel(title.chars, &text, json);
    if (offers & OFFER_EDITING)
        write_forecast(session, json);
    json_open_array(json, "actions");
    write_offers(game, offers, json);
    if (paused)
        write_action(json, "Play on from here", "play");
    if (way_back)
        write_action(json, "Back to your game", "back");
    return true;
}

void write_panel(const Session *session, Text *json) {
    const Showing *showing = &session->state.showing;
    if (showing->proof)
        write_proof_panel(session, json);
    else if (showing->review)
        write_review_panel(session, json);
    else if (!write_activity_panel(session, json))
        return;
    json_close_array(json);
    json_close_object(json);
}
