/* Saved games for the page: as rows of Your games, and as things to take away. */
#include "view/page.h"

#include <stdlib.h>

#include "store/saved_game_text.h"
#include "view/board.h"
#include "words/listing.h"
#include "words/live.h"
#include "words/topics.h"

typedef enum { PLAYING, FINISHED, SETUPS, PRACTICE, SECTIONS } Section;

static const char *const section_ids[] = {"playing", "finished", "setups", "practice"};

static Section section_of(const SavedGame *game) {
    if (game->activity->is_game)
        return game->outcome == ONGOING ? PLAYING : FINISHED;
    return is_unseated(game) ? SETUPS : PRACTICE;
}

static bool is_your_turn(const SavedGame *game) {
    const History *history = &game->record.history;
    return game->outcome == ONGOING &&
           game->seats[mover_after(history, history->count)].kind == PERSON_HERE;
}

static void write_row(const Session *session, const SavedGame *game, Text *json) {
    Text text = {0};
    json_open_object(json, NULL);
    json_string(json, "id", id_name(game->id).chars);
    json_string(json, "game", game->record.rules.game->id);
    json_string(json, "title", game->record.rules.game->title);
    json_string(json, "section", section_ids[section_of(game)]);
    json_bool(json, "finished", game->outcome != ONGOING && !is_unseated(game));
    json_bool(json, "yourTurn", is_your_turn(game));
    json_integer(json, "time", game->changed);
    say_summary(game, &text);
    if (is_live(game))
        say_presence(session, game, &text);
    json_take_text(json, "summary", &text);
    say_details(game, &text);
    json_take_text(json, "details", &text);
    json_close_object(json);
}

typedef struct {
    const SavedGame *game;
    bool urgent;
    int64_t changed;
    int index;
} Listed;

static int compare_listed(const void *left, const void *right) {
    const Listed *one = left;
    const Listed *another = right;
    if (one->urgent != another->urgent)
        return another->urgent - one->urgent;
    if (one->changed != another->changed)
        return one->changed < another->changed ? 1 : -1;
    return another->index - one->index;
}

void write_rows(const Session *session, int most, bool turns_first, Text *json) {
    const Library *library = session_library(session);
    Listed *list = calloc((size_t)library->count + 1, sizeof *list);
    size_t count = 0;
    int totals[SECTIONS] = {0};
    json->failed |= !list;
    for (int i = 0; list && i < library->count; i++) {
        const SavedGame *game = library_at(library, i);
        if (!game->deleted)
            list[count++] = (Listed){game, turns_first && is_your_turn(game), game->changed, i};
    }
    if (list)
        qsort(list, count, sizeof *list, compare_listed);
    json_open_array(json, "rows");
    for (size_t i = 0; i < count; i++)
        if (totals[section_of(list[i].game)]++ < most)
            write_row(session, list[i].game, json);
    json_close_array(json);
    free(list);
    json_open_object(json, "totals");
    for (Section section = 0; section < SECTIONS; section++)
        json_integer(json, section_ids[section], totals[section]);
    json_close_object(json);
}

void write_file(const SavedGame *game, Text *json) {
    Text record = {0};
    saved_game_export(game, &record);
    json_take_text(json, "record", &record);
    json_string(json, "name", file_name(game).chars);
}

void write_thumbnail(const SavedGame *game, Text *json) {
    const History *history = &game->record.history;
    Position position = record_position(&game->record, history->count);
    write_picture("picture", &game->record.rules, &position, last_move(history, history->count),
                  game->own, json);
}

/* As a record has them: each side's moves in its own grid, the starter's first. */
static void write_moves(const SavedGame *game, Text *json) {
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
    json_bool(json, "named", open_game(session)->fixed_sides && !is_live(open_game(session)));
    Text result = {0};
    if (open_game(session)->attempt.date && open_game(session)->attempt.solved)
        say_daily_result(session_library(session), open_game(session), &result);
    json_take_text(json, "result", &result);
}

void write_printout(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    Position start = record_position(&game->record, 0);
    Text text = {0};
    say_summary(game, &text);
    say_details(game, &text);
    json_take_text(json, "caption", &text);
    write_moves(game, json);
    write_thumbnail(game, json);
    write_picture("blank", &game->record.rules, &start, NO_MOVE, 0, json);
}
