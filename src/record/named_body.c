/* The lines of a record whose points have names. Almost any word can be a name, so the guesses of
 * body.c would go wrong here: a line is a header, a title before the first of those, or moves. */
#include <string.h>

#include "core/unicode.h"
#include "record/reader.h"
#include "record/script.h"

/* Passes over a turn's number, as in "3." or "3)". */
static const char *after_numbering(const char *at) {
    at += strspn(at, " ,;|");
    const char *end = at + strspn(at, "0123456789");
    return end > at && *end && strchr(".):", *end) && end[1] ? end + 1 : at;
}

static bool scan_moves(Reader *reader, const char *at, Side label, Script *script) {
    const Graph *graph = &reader->record->rules.graph;
    while (!at_end(at = after_numbering(at))) {
        Written move = {.line = reader->lines.number, .label = label};
        if (!scan_ends(graph, &at, move.typed.points, &move.typed.count, reader->error)) {
            error_add(reader->error, "Start a comment with #.");
            return fail_at_line(reader->error, reader->lines.number);
        }
        if (script->count < COUNT_OF(script->moves))
            script->moves[script->count++] = move;
    }
    return true;
}

/* "Moves: s-a" and "Red: s-a" hold moves. "Red: Alex" is a header. */
static bool announces_moves(const Reader *reader, Side *side) {
    const Rules *rules = &reader->record->rules;
    const char *value = reader->lines.value;
    TypedMove typed;
    Error unused;
    if (reader->lines.number <= reader->sealed_until ||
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
    for (const Found *found = reader->found; found < reader->found + reader->found_count; found++)
        if (moves_read == 0 && same(found->name.chars, "edges") &&
            found->last_line > found->first_line)
            error_add(reader->error,
                      "The list of edges ended on line %d. If this is more of it, leave no gap.",
                      reader->warnings->lines_before + found->last_line);
    return false;
}

bool read_named_body(Reader *reader) {
    const Lines *lines = &reader->lines;
    Record *record = reader->record;
    Script script = {.count = 0};
    bool past_title = false;
    for (lines_rewind(&reader->lines, reader->text); reader_next(reader);) {
        Side side = NOBODY;
        if (is_known_header(reader)) {
            past_title = true;
        } else if (lines->name && !announces_moves(reader, &side)) {
            keep_header(reader);
        } else if (past_title && !scan_moves(reader, lines->value, side, &script)) {
            return refuse_moves(reader, script.count);
        }
    }
    return text_is_whole(&record->notes, reader->error) &&
           (script_play(&script, record, reader->error) ||
            refuse_moves(reader, record->history.count));
}
