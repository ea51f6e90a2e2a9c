#include "view/library.h"

#include "core/json.h"
#include "store/kept_text.h"
#include "view/board.h"
#include "view/links.h"
#include "words/listing.h"
#include "words/live.h"
#include "words/puzzle.h"

static const char *section_of(const Kept *game) {
    if (game->activity->is_game)
        return game->outcome == ONGOING ? "playing" : "finished";
    return is_unseated(game) ? "setups" : "practice";
}

void write_rows(const Session *session, Text *json) {
    const Library *library = &session->library;
    json_open_array(json, "rows");
    for (int i = 0; i < library->count; i++) {
        const Kept *game = library_at(library, i);
        if (game->deleted)
            continue;
        Text text = {0};
        Side to_move = mover_after(&game->record.history, game->record.history.count);
        json_open_object(json, NULL);
        json_string(json, "id", id_name(game->id).chars);
        json_string(json, "game", game->record.rules.game->id);
        json_string(json, "title", game->record.rules.game->title);
        json_string(json, "section", section_of(game));
        json_bool(json, "finished", game->outcome != ONGOING && !is_unseated(game));
        json_bool(json, "yourTurn",
                  game->outcome == ONGOING && game->seats[to_move].kind == PERSON_HERE);
        json_integer(json, "time", game->changed);
        say_summary(game, &text);
        if (is_live(game))
            say_presence(session, game, &text);
        json_take_text(json, "summary", &text);
        say_details(game, &text);
        json_take_text(json, "details", &text);
        json_close_object(json);
    }
    json_close_array(json);
}

void write_file(const Kept *game, Text *json) {
    Text record = {0};
    kept_export(game, &record);
    json_take_text(json, "record", &record);
    json_string(json, "name", file_name(game).chars);
}

void write_thumbnail(const Kept *game, Text *json) {
    const History *history = &game->record.history;
    Position position = record_position(&game->record, history->count);
    write_picture("picture", &game->record.rules, &position, last_move(history, history->count),
                  game->own, json);
}

/* As a record has them: each side's moves in its own grid, the starter's first. */
static void write_moves(const Kept *game, Text *json) {
    const Rules *rules = &game->record.rules;
    const History *history = &game->record.history;
    json_open_array(json, "headings");
    for (int ply = 0; ply < 2; ply++)
        json_string(json, NULL, side_name(rules, mover_after(history, ply)));
    json_close_array(json);
    json_open_array(json, "moves");
    for (int ply = 0; ply < history->count; ply++)
        json_string(json, NULL,
                    move_id(rules, mover_after(history, ply), history->moves[ply]).chars);
    json_close_array(json);
}

void write_shared(const Session *session, Text *json) {
    write_links(session, json);
    write_file(open_game(session), json);
    json_bool(json, "named", open_game(session)->sided && !is_live(open_game(session)));
    Text result = {0};
    if (open_game(session)->attempt.date && open_game(session)->attempt.solved)
        say_daily_result(&session->library, open_game(session), &result);
    json_take_text(json, "result", &result);
}

void write_printout(const Session *session, Text *json) {
    const Kept *game = open_game(session);
    Position start = record_position(&game->record, 0);
    Text text = {0};
    say_summary(game, &text);
    say_details(game, &text);
    json_take_text(json, "caption", &text);
    write_moves(game, json);
    write_thumbnail(game, json);
    write_picture("blank", &game->record.rules, &start, NO_MOVE, 0, json);
}
