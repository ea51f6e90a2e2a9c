/* Parses a record's text: first its headers, and then its moves. */
#include <string.h>

#include "core/unicode.h"
#include "record/reader.h"

/* Passes over a turn's number, as in "3." or "3)". */
static const char *after_numbering(const char *at) {
    at += strspn(at, " ,;|");
    const char *end = at + strspn(at, "0123456789");
    return end > at && *end && strchr(".):", *end) && end[1] ? end + 1 : at;
}

static bool scan_moves(Reader *reader, const char *at, Side label, MoveList *list) {
    const Graph *graph = &reader->record->rules.graph;
    while (!at_end(at = after_numbering(at))) {
        WrittenMove move = {.line = reader->lines.number, .label = label};
        if (!scan_ends(graph, &at, move.typed.points, &move.typed.count, reader->error)) {
            error_add(reader->error, "Start a comment with #.");
            return fail_at_line(reader->error, reader->lines.number);
        }
        if (list->count < COUNT_OF(list->moves))
            list->moves[list->count++] = move;
    }
    return true;
}

/* "Moves: s-a" and "Red: s-a" hold moves. "Red: Alex" is a header. */
static bool announces_moves(const Reader *reader, Side *side) {
    const Rules *rules = &reader->record->rules;
    const char *value = reader->lines.value;
    TypedMove typed;
    Error unused;
    if (reader->lines.number <= reader->exact_until ||
        !scan_move(rules, &(const char *){after_numbering(value)}, &typed) || typed.count < 2)
        return false;
    return same(reader->lines.name, "moves") || read_side(rules, reader->lines.name, side, &unused);
}

static void keep_header(Reader *reader) {
    const Lines *lines = &reader->lines;
    text_add_printable(&reader->record->notes, text_chars(&lines->raw));
    text_add(&reader->record->notes, "\n");
    if (same(lines->name, "e") && *lines->value == '{')
        add_warning(reader->warnings, lines->number,
                    "That set of edges sets nothing. If it is meant to, put it under \"edges:\".");
    else if (!starts_with(lines->name, "kept-") && !starts_with(lines->name, "seat-"))
        suggest_header(reader);
}

/* Edges below a blank line are taken for moves, and the first of them fails. */
static bool refuse_moves(const Reader *reader, int moves_read) {
    if (reader->error->line == reader->under_edges)
        return suggest_indent(reader);
    for (const HeaderSpan *found = reader->headers; found < reader->headers + reader->header_count;
         found++)
        if (moves_read == 0 && same(found->name.chars, "edges") &&
            found->last_line > found->first_line)
            error_add(reader->error,
                      "The list of edges ended on line %d. If this is more of it, leave no gap.",
                      reader->warnings->lines_before + found->last_line);
    return false;
}

/* For a board whose points have names. Almost any word can be one, so body.c's guesses would go
 * wrong: here a line is a header, a title above the first header, or moves. */
static bool read_named_body(Reader *reader) {
    const Lines *lines = &reader->lines;
    Record *record = reader->record;
    MoveList list = {.count = 0};
    bool past_title = false;
    for (lines_rewind(&reader->lines, reader->text); reader_next(reader);) {
        Side side = NOBODY;
        if (is_known_header(reader)) {
            past_title = true;
        } else if (lines->name && !announces_moves(reader, &side)) {
            keep_header(reader);
        } else if (past_title && !scan_moves(reader, lines->value, side, &list)) {
            return refuse_moves(reader, list.count);
        }
    }
    return text_is_whole(&record->notes, reader->error) &&
           (move_list_play(&list, record, reader->error) ||
            refuse_moves(reader, record->history.count));
}

static bool apply_resignation(Reader *reader) {
    Record *record = reader->record;
    if (reader->resigned != NOBODY &&
        record_position(record, record->history.count).outcome != ONGOING) {
        error_set(reader->error, "Nobody can resign: the moves finish the game.");
        return fail_at_line(reader->error, reader->headers[reader->header_count - 1].first_line);
    }
    record->resigned = reader->resigned;
    return true;
}

bool record_parse(const char *text, Record *record, Warnings *warnings, Error *error) {
    *record = (Record){.resigned = NOBODY};
    Warnings ignored = {0};
    Reader reader = {.text = text,
                     .record = record,
                     .resigned = NOBODY,
                     .warnings = warnings ? warnings : &ignored,
                     .error = error};
    bool read =
        read_headers(&reader) &&
        (naming_of(&record->rules)->has_coordinates ? read_body : read_named_body)(&reader) &&
        apply_resignation(&reader);
    if (!read && reader.is_bare)
        error_add(error, "For another board, put \"game: %s\" and its \"size:\" above the moves.",
                  record->rules.game->id);
    read = text_is_whole(&reader.whole, error) && text_is_whole(&reader.value, error) &&
           text_is_whole(&reader.warnings->text, error) && read;
    read = lines_close(&reader.lines, read, error);
    text_free(&reader.whole);
    text_free(&reader.value);
    text_free(&ignored.text);
    if (!read || record->notes.length == 0)
        record_free(record);
    return read;
}
