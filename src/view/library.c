/* Saved games for the page: as rows of Your games, and as things to take away. */
#include "view/page.h"

#include <stdlib.h>

#include "store/saved_game_text.h"
#include "view/board.h"
#include "words/daily.h"
#include "words/listing.h"
#include "words/live.h"

typedef enum { PLAYING, FINISHED, SETUPS, PRACTICE, SECTIONS } Section;

static const char *const section_ids[] = {"playing", "finished", "setups", "practice"};

static Section section_of(const SavedGame *game) {
    if (game->activity->is_game)
        return game->outcome == ONGOING ? PLAYING : FINISHED;
    return is_unseated(game) ? SETUPS : PRACTICE;
}

static void write_row(const Session *session, const SavedGame *game, Text *json) {
    json_open_object(json, NULL);
    json_string(json, "id", id_name(game->id).chars);
    json_string(json, "game", game->record.rules.game->id);
    json_string(json, "title", game->record.rules.game->title);
    json_string(json, "section", section_ids[section_of(game)]);
    json_bool(json, "finished", game->outcome != ONGOING && !is_unseated(game));
    json_bool(json, "yourTurn", is_your_turn(game));
    json_integer(json, "time", game->changed);
    Text *summary = json_text(json, "summary");
    say_summary(game, summary);
    say_presence(session, game, summary);
    say_details(game, json_text(json, "details"));
    json_close_object(json);
}

typedef struct {
    const SavedGame *game;
    bool urgent;
    int index;
} Listed;

static int compare_listed(const void *left, const void *right) {
    const Listed *one = left;
    const Listed *another = right;
    if (one->urgent != another->urgent)
        return another->urgent - one->urgent;
    if (one->game->changed != another->game->changed)
        return one->game->changed < another->game->changed ? 1 : -1;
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
            list[count++] = (Listed){game, turns_first && is_your_turn(game), i};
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
    saved_game_export(game, json_text(json, "record"));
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
    const SavedGame *game = open_game(session);
    write_links(session, json);
    write_file(game, json);
    Text *result = json_text(json, "result");
    if (game->attempt.date && game->attempt.solved)
        say_result_to_share(session, game, true, result);
    json_bool(json, "named", game->fixed_sides && !is_live(game));
}

void write_printout(const Session *session, Text *json) {
    const SavedGame *game = open_game(session);
    Position start = record_position(&game->record, 0);
    Text *caption = json_text(json, "caption");
    say_summary(game, caption);
    say_details(game, caption);
    write_moves(game, json);
    write_thumbnail(game, json);
    write_picture("blank", &game->record.rules, &start, NO_MOVE, 0, json);
}
