#include "view/library.h"

#include "core/json.h"
#include "store/exchange.h"
#include "store/kept_text.h"
#include "view/board.h"
#include "words/listing.h"

static const char *section_of(const Kept *game) {
    if (game->activity->is_game)
        return game->outcome == ONGOING ? "playing" : "finished";
    return game->seats[0].kind == VACANT ? "setups" : "practice";
}

void write_rows(const Library *library, Text *json) {
    json_open_array(json, "rows");
    for (int i = 0; i < library->count; i++) {
        const Kept *game = library_at(library, i);
        if (game->deleted)
            continue;
        Text text = {0};
        json_open_object(json, NULL);
        json_string(json, "id", id_name(game->id).chars);
        json_string(json, "game", game->record.rules.game->id);
        json_string(json, "title", game->record.rules.game->title);
        json_string(json, "section", section_of(game));
        json_bool(json, "finished", game->outcome != ONGOING);
        json_integer(json, "time", game->changed);
        say_summary(game, &text);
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

static void write_turns(const Record *record, Text *json) {
    const History *history = &record->history;
    json_open_array(json, "turns");
    for (int ply = 0; ply < history->count; ply += 2) {
        Name turn = move_id(&record->rules, history->first, history->moves[ply]);
        if (ply + 1 < history->count)
            turn = name_of(
                "%s %s", turn.chars,
                move_id(&record->rules, other_side(history->first), history->moves[ply + 1]).chars);
        json_string(json, NULL, turn.chars);
    }
    json_close_array(json);
}

void write_shared(const Session *session, Text *json) {
    const Record *record = &open_game(session)->record;
    Position start = record_position(record, 0);
    Text link = {0};
    write_link(session, &link);
    json_take_text(json, "link", &link);
    write_file(open_game(session), json);
    write_turns(record, json);
    write_plain_board(&record->rules, &start, json);
}
