/* The card beside the board: what the current activity, review or proof has to say and to offer. */
#include "core/json.h"
#include "core/notation.h"
#include "play/narration.h"
#include "play/show/view.h"

static void write_chart(Session *session, Text *json) {
    const Table *table = session_table(session);
    const Record *record = &table->record;
    const Review *review = &session->state.review;
    Voice voice = review_voice(session);
    json_open_object(json, "chart");
    json_integer(json, "ply", table->ply);
    json_integer(json, "base", table->base);
    json_open_array(json, "outlook");
    for (int ply = 0; ply <= record->history.count; ply++)
        json_integer(json, NULL, review->outlook[ply]);
    json_close_array(json);
    json_open_array(json, "legend");
    for (Outcome outcome = 0; outcome <= DRAWN; outcome++)
        json_string(json, NULL, capitalized(outcome_phrase(&record->rules, outcome, voice)).chars);
    json_close_array(json);
    json_open_array(json, "slips");
    for (int ply = table->base; ply < record->history.count; ply++) {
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

static void write_activity_actions(Session *session, Text *json) {
    const Table *table = session_table(session);
    bool ongoing = table->position.outcome == ONGOING;
    if (table->activity == WATCHING && ongoing) {
        write_action(json, table->paused ? "Run" : "Pause", table->paused ? "play" : "pause");
        write_action(json, "Step", "step");
    } else if (table->activity == EDITING) {
        const Rules *rules = &table->record.rules;
        Side other = other_side(table->person);
        write_action(json, name_of("Switch to %s", side_name(rules, other)).chars,
                     name_of("side %s", side_id(rules, other)).chars);
        write_action(json, "Who wins?", "who");
        write_action(json, "Play it", "play");
        write_action(json, "Clear", "clear");
    } else if (table->activity == SOLVING) {
        write_action(json, "Next puzzle", "puzzle");
    } else if (table->activity == LEARNING && table->stage + 1 < LESSON_STAGES) {
        write_action(json, "Next stage", name_of("lesson %d", table->stage + 2).chars);
    } else if (table->paused && ongoing) {
        write_action(json, "Play on from here", "play");
    }
    if (session->state.visiting)
        write_action(json, "Back to your game", "back");
}

static void write_actions(Session *session, Text *json) {
    const State *state = &session->state;
    json_open_array(json, "actions");
    if (state->aid == AID_REVIEW) {
        write_action(json, "Previous", "previous");
        write_action(json, "Next", "next");
        if (session_table(session)->position.outcome == ONGOING)
            write_action(json, "Play on from here", "play");
        write_action(json, "Close", "close");
    } else if (state->aid == AID_PROOF) {
        if (state->demonstration.cut != NO_MOVE) {
            write_action(json, "Another cut", "cut");
            write_action(json, "List the trees", "trees");
        }
        write_action(json, "Close", "close");
    } else {
        write_activity_actions(session, json);
    }
    json_close_array(json);
}

void write_panel(Session *session, Text *json) {
    const State *state = &session->state;
    const Table *table = session_table(session);
    Voice voice = session_voice(session);
    Name title = activity_title(table);
    Text text = {0};
    if (state->aid == AID_REVIEW) {
        title = name_of("Review");
        say_review_summary(&table->record, &state->review, review_voice(session), &text);
    } else if (state->aid == AID_PROOF) {
        title = name_of("Proof");
        say_demonstration(&table->record.rules, &state->demonstration, voice, &text);
    } else if (title.chars[0]) {
        say_instructions(table, voice, &text);
    } else if (state->visiting) {
        title = name_of("Another game");
        say(&text, "Your own game is waiting for you.");
    } else if (table->paused && table->position.outcome == ONGOING) {
        title = name_of("Paused");
    } else {
        return;
    }
    json_open_object(json, "panel");
    json_string(json, "title", title.chars);
    json_take_text(json, "text", &text);
    if (state->aid == AID_VERDICT)
        json_string(json, "verdict", state->verdict);
    if (state->aid == AID_REVIEW)
        write_chart(session, json);
    write_actions(session, json);
    json_close_object(json);
}
