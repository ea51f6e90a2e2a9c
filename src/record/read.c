/* Reads a record. Headers may come in any order, so each has its own pass over the text. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/registry.h"
#include "core/unicode.h"
#include "record/lines.h"
#include "record/record.h"

typedef struct {
    const char *text;
    Lines lines;
    Record *record;
    int header_line; /* of the latest header that was read */
    bool labelled;   /* a move has come after its side's name, so all such lines hold moves */
    Error *error;
} Reader;

typedef bool ReadHeader(Reader *, const char *name, const char *value);

/* Reads a header if it is there. It may be there only once. */
static bool read_header(Reader *reader, const char *name, ReadHeader *read) {
    Lines *lines = &reader->lines;
    lines_rewind(lines, reader->text);
    if (!lines_find(lines, name))
        return true;
    reader->header_line = lines->number;
    if (!read(reader, name, lines->value))
        return fail_at_line(reader->error, lines->number);
    if (!lines_find(lines, name))
        return true;
    error_set(reader->error, "The header \"%s\" is already on line %d. A record holds one game.",
              name, reader->header_line);
    return fail_at_line(reader->error, lines->number);
}

static bool read_format(Reader *reader, const char *name, const char *value) {
    (void)name;
    const char *rest = value;
    int format;
    int fraction = 0;
    if (!scan_number(&rest, &format) || format < 1 || *value == '-')
        return fail(reader->error, "The format must be a number, not %s.", quoted(value).chars);
    scan_number(&rest, &fraction); /* spreadsheets write 1.0 */
    return (format <= RECORD_FORMAT && fraction == 0 && at_end(rest)) ||
           fail(reader->error,
                "This record has format %s, and this release reads format %d. Use a newer "
                "Crisscross.",
                quoted(value).chars, RECORD_FORMAT);
}

static bool read_game(Reader *reader, const char *name, const char *value) {
    (void)name;
    const Game *game;
    if (!find_game(value, &game, reader->error))
        return false;
    reader->record->rules = rules_preset(game);
    return true;
}

static bool read_option(Reader *reader, const char *name, const char *value) {
    return rules_set(&reader->record->rules, name, value, reader->error);
}

static bool read_first(Reader *reader, const char *name, const char *value) {
    (void)name;
    return read_side(&reader->record->rules, value, &reader->record->history.first, reader->error);
}

static bool read_resigned(Reader *reader, const char *name, const char *value) {
    (void)name;
    Record *record = reader->record;
    if (record_position(record, record->history.count).outcome != ONGOING)
        return fail(reader->error, "Nobody can resign: the moves finish the game.");
    return read_side(&record->rules, value, &record->resigned, reader->error);
}

static Name setup_header(const Rules *rules, Side side) {
    return name_of("setup-%s", side_id(rules, side));
}

static bool cannot_read(Reader *reader, const char *rest) {
    return fail(reader->error, "Cannot read %s as a move.",
                quoted(rest + strspn(rest, " ,;")).chars);
}

static bool read_setup(Reader *reader, const char *name, const char *value) {
    Rules *rules = &reader->record->rules;
    Voice voice = {.listener = same(name, setup_header(rules, 1).chars)};
    while (!at_end(value)) {
        TypedMove typed;
        Move place;
        if (!scan_move(rules, &value, &typed))
            return cannot_read(reader, value);
        if (!locate_place(rules, &typed, voice, &place, reader->error))
            return false;
        if (rules->start[place] != NOBODY)
            return fail(reader->error, "The setup already has something at %s.",
                        move_name(rules, place, voice).chars);
        rules->start[place] = (uint8_t)voice.listener;
    }
    return true;
}

static bool is_any_option(const char *name) {
    for (int i = 0; game_at(i); i++)
        if (has_option(game_at(i), name))
            return true;
    return false;
}

static bool read_rules(Reader *reader) {
    Rules *rules = &reader->record->rules;
    for (const OptionInfo *option = boards_of(rules)->options; option->name; option++)
        if (!read_header(reader, option->name, read_option))
            return false;
    /* Ignoring another game's option would quietly give a board that was not meant. */
    Lines *lines = &reader->lines;
    for (lines_rewind(lines, reader->text); lines_next(lines);)
        if (lines->name && !has_option(rules->game, lines->name) && is_any_option(lines->name) &&
            !read_option(reader, lines->name, lines->value))
            return fail_at_line(reader->error, lines->number);
    for (Side side = 0; side < 2; side++)
        if (!read_header(reader, setup_header(rules, side).chars, read_setup))
            return false;
    return rules_check(rules, reader->error) || fail_at_line(reader->error, reader->header_line);
}

static bool is_known_header(const Rules *rules, const char *name) {
    return same(name, "format") || same(name, "game") || same(name, "first") ||
           same(name, "resigned") || same(name, setup_header(rules, 0).chars) ||
           same(name, setup_header(rules, 1).chars) || is_any_option(name);
}

static void skip_move_numbers(const char **at) {
    int number;
    while (scan_number(at, &number)) {
    }
}

static bool is_all_moves(const char *line) {
    Point point;
    int points = 0;
    for (skip_move_numbers(&line); scan_point(&line, &point); points++) {
        scan_joiner(&line);
        skip_move_numbers(&line);
    }
    return points > 0 && at_end(line);
}

/* The side that the current line is labelled with, or NOBODY. */
static Side label_of(const Reader *reader) {
    const char *name = reader->lines.name;
    for (Side side = 0; side < 2 && name; side++)
        if (same(name, side_id(&reader->record->rules, side)))
            return side;
    return NOBODY;
}

/* "Moves: c3-c4" and "Red: c3-c4" hold moves. "Red: Alex" and "Room: B2" are headers. */
static bool introduces_moves(const Reader *reader) {
    const Lines *lines = &reader->lines;
    const char *rest = lines->value;
    Point point;
    skip_move_numbers(&rest);
    if (same(lines->name, "moves"))
        return !*lines->value || !at_end(rest); /* a bare number is a count */
    if (label_of(reader) != NOBODY)
        return reader->labelled || scan_point(&rest, &point);
    return strncmp(lines->name, "move", 4) == 0 && scan_point(&rest, &point);
}

static bool check_label(Reader *reader, Side mover) {
    const Rules *rules = &reader->record->rules;
    Side label = label_of(reader);
    int number = reader->record->history.count + 1;
    reader->labelled |= label != NOBODY;
    if (label == NOBODY || label == mover)
        return true;
    error_set(reader->error, "Move %d is %s's, but its line says %s.", number,
              side_name(rules, mover), side_name(rules, label));
    if (number == 1)
        error_add(reader->error, "If %s started, add \"first: %s\".", side_name(rules, label),
                  side_id(rules, label));
    return false;
}

static bool read_moves(Reader *reader, Position *position, const char *line) {
    const Rules *rules = &reader->record->rules;
    History *history = &reader->record->history;
    for (skip_move_numbers(&line); !at_end(line); skip_move_numbers(&line)) {
        TypedMove typed;
        Move move;
        if (!scan_move(rules, &line, &typed))
            return cannot_read(reader, line);
        if (!check_label(reader, position->to_move))
            return false;
        Error cause;
        if (!locate_move(rules, position, &typed, (Voice){.listener = position->to_move}, &move,
                         &cause))
            return fail(reader->error, "Move %d, by %s: %s", history->count + 1,
                        side_name(rules, position->to_move), cause.message);
        history->moves[history->count++] = (uint16_t)move;
        position_play(rules, position, move);
    }
    return true;
}

static bool keep_header(Reader *reader) {
    const char *line = text_chars(&reader->lines.raw);
    /* In "c3-c4: a fine move", keeping the line as a header would drop a move unnoticed. */
    if (is_all_moves(reader->lines.name))
        return fail(reader->error, "Cannot read %s as moves. Start a comment with #.",
                    quoted(line).chars);
    text_add_printable(&reader->record->notes, line);
    text_add(&reader->record->notes, "\n");
    return true;
}

static bool read_body(Reader *reader) {
    Record *record = reader->record;
    Lines *lines = &reader->lines;
    Position position = position_start(&record->rules, record->history.first);
    bool past_title = false;
    for (lines_rewind(lines, reader->text); lines_next(lines);) {
        if (lines->name && is_known_header(&record->rules, lines->name)) {
            past_title = true;
        } else if (lines->name && !introduces_moves(reader)) {
            if (!keep_header(reader))
                return fail_at_line(reader->error, lines->number);
        } else if ((past_title || lines->name || is_all_moves(lines->value)) &&
                   !read_moves(reader, &position, lines->value)) {
            return fail_at_line(reader->error, lines->number);
        }
    }
    return text_is_whole(&record->notes, reader->error);
}

static bool read_text(Reader *reader) {
    if (!read_header(reader, "format", read_format) || !read_header(reader, "game", read_game))
        return false;
    if (!reader->record->rules.game) {
        error_set(reader->error,
                  "The record names no game. Start it with a line such as \"game: %s\".",
                  game_at(0)->id);
        return fail_at_line(reader->error, 1);
    }
    return read_rules(reader) && read_header(reader, "first", read_first) && read_body(reader) &&
           read_header(reader, "resigned", read_resigned);
}

bool record_parse(const char *text, Record *record, Error *error) {
    *record = (Record){.resigned = NOBODY};
    Reader reader = {.text = text, .record = record, .error = error};
    bool read = read_text(&reader);
    read = lines_close(&reader.lines, read, error);
    if (!read)
        record_free(record);
    return read;
}

bool record_read(const char *bytes, size_t length, Record *record, Error *error) {
    if (length > MAX_RECORD)
        return fail(error, "The record is too large: the limit is 1 MiB.");
    Text text = {0};
    text_add_decoded(&text, bytes, length);
    bool read = text_is_whole(&text, error) && record_parse(text_chars(&text), record, error);
    text_free(&text);
    return read;
}
