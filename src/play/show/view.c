#include "play/show/view.h"

#include "core/json.h"
#include "core/notation.h"
#include "core/speech.h"
#include "play/narration.h"

static void write_seats(const Table *table, Text *json) {
    const Rules *rules = &table->record.rules;
    const Position *position = &table->position;
    Side active = position->outcome == ONGOING ? position->to_move : position->outcome;
    json_open_array(json, "seats");
    for (Side side = 0; side < 2; side++) {
        json_open_object(json, NULL);
        json_string(json, "side", side_name(rules, side));
        json_string(json, "player", player_title(table, side));
        json_string(json, "aim", speech_of(rules)->aim(rules, side).chars);
        json_bool(json, "active", side == active);
        json_close_object(json);
    }
    json_close_array(json);
}

/* Rows of cells, the first of them headings. */
static void write_score(const Table *table, Text *json) {
    const char *players[2] = {score_title(table, 0), score_title(table, 1)};
    int outcomes = table->score[0][DRAWN] + table->score[1][DRAWN] > 0 ? 3 : 2;
    json_open_array(json, "score");
    json_open_array(json, NULL);
    json_string(json, NULL, "Started");
    for (int outcome = 0; outcome < outcomes; outcome++)
        json_string(json, NULL,
                    outcome == DRAWN ? "Drawn" : name_of("%s won", players[outcome]).chars);
    json_close_array(json);
    for (int starter = 0; starter < 2; starter++) {
        json_open_array(json, NULL);
        json_string(json, NULL, players[starter]);
        for (int outcome = 0; outcome < outcomes; outcome++)
            json_string(json, NULL, name_of("%d", table->score[starter][outcome]).chars);
        json_close_array(json);
    }
    json_close_array(json);
}

bool write_view(Session *session, Text *json, Error *error) {
    static const char *const job_ids[] = {NULL, "move", "verdict", "verdict"};
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Voice voice = session_voice(session);
    Scene scene;
    if (!scene_of_session(session, &scene, error))
        return false;
    Move example = example_move(rules, &table->position, voice.listener);
    json_open_object(json, "view");
    json_string(json, "turn", turn_phrase(table, voice).chars);
    json_bool(json, "finished", table->position.outcome != ONGOING);
    json_bool(json, "waiting", computer_is_to_move(table));
    json_bool(json, "watching", table->activity == WATCHING);
    json_bool(json, "paced", table->activity == WATCHING && !table->paused);
    json_bool(json, "words", voice.words);
    json_string(json, "job", job_ids[session_job(session)]);
    json_string(json, "submit", speech_of(rules)->submit);
    json_string(json, "example",
                example == NO_MOVE ? "review" : move_id(rules, voice.listener, example).chars);
    write_seats(table, json);
    if (table->activity == PLAYING || table->activity == WATCHING)
        write_score(table, json);
    write_board(&scene, &table->position, voice, json);
    write_controls(session, json);
    write_panel(session, json);
    json_close_object(json);
    return true;
}
