#include "store/quick_read.h"

#include <string.h>

#include "core/notation.h"
#include "store/saved_game_text.h"

/* NULL if these are not the headers of a board. */
static const Record *read_board(const char *text, size_t length, BoardCache *cache, Error *error) {
    char headers[sizeof cache->boards->headers];
    if (length >= sizeof headers)
        return NULL;
    memcpy(headers, text, length);
    headers[length] = '\0';
    for (int i = 0; i < cache->added && i < COUNT_OF(cache->boards); i++)
        if (same(cache->boards[i].headers, headers))
            return &cache->boards[i].record;
    Record record;
    if (!record_parse(headers, &record, NULL, error))
        return NULL;
    bool is_bare = record.notes.length == 0 && record.history.count == 0;
    record_free(&record);
    if (!is_bare)
        return NULL;
    int slot = cache->added++ % COUNT_OF(cache->boards);
    memcpy(cache->boards[slot].headers, headers, length + 1);
    cache->boards[slot].record = record;
    return &cache->boards[slot].record;
}

/* Later moves cannot undo a win, so it is enough to look for one at the last move. */
static bool read_moves(const char *at, SavedGame *game) {
    const Rules *rules = &game->record.rules;
    History *history = &game->record.history;
    Position position = position_start(rules, history->first);
    while (*at) {
        TypedMove typed;
        Move move;
        Error unused;
        if (!scan_move(rules, &at, &typed) || (*at != ' ' && *at != '\n') ||
            !locate_legal_move(rules, &position, &typed,
                               (Perspective){.listener = position.to_move}, &move, &unused))
            return false;
        history->moves[history->count++] = (uint16_t)move;
        if (*++at) {
            position.owner[move] = (uint8_t)position.to_move;
            position.to_move = other_side(position.to_move);
        } else if (referee_of(rules)->has_won(rules, &position, 0, NULL) ||
                   referee_of(rules)->has_won(rules, &position, 1, NULL)) {
            return false;
        } else {
            position_play(rules, &position, move);
        }
    }
    Side resigned = game->record.resigned;
    game->outcome = resigned == NOBODY ? position.outcome : other_side(resigned);
    return resigned == NOBODY || position.outcome == ONGOING;
}

/* The text is the board's headers, ours, the person's own, a blank line and the moves. */
static bool read_as_written(const char *text, BoardCache *cache, SavedGame *game, Error *error) {
    const char *ours = strstr(text, "\nseat-");
    const Record *board = ours ? read_board(text, (size_t)(++ours - text), cache, error) : NULL;
    if (!board)
        return false;
    const char *last = ours;
    while ((starts_with(last, "seat-") || starts_with(last, "kept-")) &&
           !starts_with(last, LAST_KEPT_HEADER))
        last = after_line(last);
    if (!starts_with(last, LAST_KEPT_HEADER))
        return false;
    const char *notes = after_line(last);
    const char *moves = notes;
    while (*moves && *moves != '\n')
        moves = after_line(moves);
    *game = (SavedGame){.record = *board};
    Text headers = {0};
    text_add_bytes(&headers, ours, (size_t)(notes - ours));
    if (moves > notes)
        text_add_bytes(&game->record.notes, notes, (size_t)(moves - notes));
    bool read = moves[-1] == '\n' && text_is_whole(&headers, error) &&
                text_is_whole(&game->record.notes, error) && read_moves(after_line(moves), game) &&
                saved_game_read_headers(headers.chars, game, error);
    text_free(&headers);
    if (!read)
        saved_game_free(game);
    return read;
}

bool saved_game_read_quickly(const char *text, BoardCache *cache, SavedGame *game, Error *error) {
    *error = (Error){0};
    return read_as_written(text, cache, game, error) ||
           (!is_out_of_memory(error) && saved_game_read(text, game, error));
}
