/* Reads the headers that set the game. They may come in any order, so each has its own pass. */
#include <string.h>

#include "core/options.h"
#include "core/registry.h"
#include "core/unicode.h"
#include "record/bare.h"
#include "record/foreign.h"
#include "record/reader.h"

typedef bool ReadHeader(Reader *, const char *name, const char *value);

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
    return read_side(&reader->record->rules, value, &reader->resigned, reader->error);
}

static ShortString setup_header(const Rules *rules, Side side) {
    return short_printf("setup-%s", side_id(rules, side));
}

static bool read_setup(Reader *reader, const char *name, const char *value) {
    Rules *rules = &reader->record->rules;
    Perspective pov = {.listener = same(name, setup_header(rules, 1).chars)};
    while (!at_end(value)) {
        TypedMove typed;
        Move place;
        if (!scan_move(rules, &value, &typed))
            return fail(reader->error, "Cannot read %s as a move.",
                        quoted(value + strspn(value, " ,;")).chars);
        if (!locate_place(rules, &typed, pov, &place, reader->error))
            return false;
        place = open_twin(rules, rules->start, place);
        if (rules->start[place] != NOBODY)
            return fail(reader->error, "The setup already has something at %s.",
                        move_name(rules, place, pov).chars);
        rules->start[place] = (uint8_t)pov.listener;
    }
    return true;
}

static bool is_any_option(const char *name) {
    for (int i = 0; game_at(i); i++)
        if (has_option(game_at(i), name) && !game_at(i)->mechanics->boards->keeps_options_to_itself)
            return true;
    return false;
}

static ReadHeader *reader_for(const char *name) {
    if (starts_with(name, "setup-"))
        return read_setup;
    if (same(name, "format") || same(name, "game"))
        return same(name, "game") ? read_game : read_format;
    if (same(name, "first") || same(name, "resigned"))
        return same(name, "first") ? read_first : read_resigned;
    return read_option;
}

/* Whether the reader's `value` is valid for a header. Nothing is changed. */
static bool accepts_value(const Reader *reader, const char *name) {
    Record record = *reader->record;
    Error unused;
    Reader trial = {.record = &record, .error = &unused};
    return reader_for(name)(&trial, name, text_chars(&reader->value));
}

/* Finds a line whose name is close to this header's, and whose value is valid for it. */
static bool find_similar_header(Reader *reader, const char *name) {
    Lines *lines = &reader->lines;
    lines_rewind(lines, reader->text);
    for (; lines->number < reader->exact_until; lines->number++)
        lines->rest = after_line(lines->rest);
    while (reader_next(reader)) {
        Likeness likeness = likeness_to(text_chars(&reader->whole), name, &reader->value);
        if (likeness < MISSPELT || is_known_header(reader) || !accepts_value(reader, name))
            continue;
        if (likeness == MISSPELT)
            add_warning(reader->warnings, lines->number, "That header was taken for \"%s\".", name);
        return true;
    }
    return false;
}

bool suggest_indent(const Reader *reader) {
    if (reader->under_edges)
        error_add(reader->error, "If line %d is more of the list of edges, indent it.",
                  reader->warnings->lines_before + reader->under_edges);
    return false;
}

/* Reads a header whose value is a list, which may go on over the next lines. */
static bool read_list(Reader *reader, const char *name, bool exact) {
    Lines *lines = &reader->lines;
    const char *raw = text_chars(&lines->raw);
    const char *start = lines->rest;
    Text written = {0};
    text_addf(&written, "%s\n", exact ? raw : text_chars(&reader->value));
    /* Any other list may be empty, with the moves below it. */
    bool awaits_list = exact && !*lines->value && same(name, "edges");
    for (int more = count_wrapped(raw, start, awaits_list); more > 0; more--)
        lines_next(lines);
    text_add_bytes(&written, start, (size_t)(lines->rest - start));
    text_truncate(&reader->value, 0);
    text_add_list(&reader->value, text_chars(&written));
    reader->value.failed |= written.failed;
    text_free(&written);
    if (!text_is_whole(&reader->value, reader->error))
        return false;
    const char *list = text_chars(&reader->value);
    list += exact ? strcspn(list, ":=") + 1 : 0;
    if (!read_option(reader, name, list + strspn(list, " ,;")))
        return suggest_indent(reader);
    if (same(name, "edges") && is_plain_line(lines->rest))
        reader->under_edges = lines->number + 1;
    return true;
}

/* A setup and the moves look alike, so an unindented line just under one may be either. */
static bool check_end_of_setup(Reader *reader, bool is_empty, bool is_wrapped) {
    const Lines *lines = &reader->lines;
    ShortString next = start_of_line(lines->rest);
    TypedMove unused;
    if (!is_plain_line(lines->rest) ||
        !scan_move(&reader->record->rules, &(const char *){next.chars}, &unused))
        return true;
    if (is_empty || ends_in_comma(text_chars(&lines->raw)) || comes_before_moves(lines->rest)) {
        error_set(reader->error, "Cannot tell whether this line is part of the setup. If it is, "
                                 "indent it. If it has moves, put a blank line before it.");
        return fail_at_line(reader->error, lines->number + 1);
    }
    if (!is_wrapped)
        add_warning(reader->warnings, lines->number + 1,
                    "That line was played as moves. If it is part of the setup, indent it.");
    return true;
}

static bool read_wrapped_setup(Reader *reader, const char *name, const char *value) {
    Lines *lines = &reader->lines;
    int wrapped = count_wrapped(text_chars(&lines->raw), lines->rest, false);
    bool is_empty = !*value && wrapped == 0;
    bool read = read_setup(reader, name, value);
    for (int more = wrapped; read && more > 0 && lines_next(lines); more--)
        read = read_setup(reader, name, lines->value);
    if (!read)
        return fail_at_line(reader->error, lines->number);
    if (wrapped > 0 && !lines->rest[strspn(lines->rest, " \t\n")])
        add_warning(
            reader->warnings, lines->number + 1 - wrapped,
            "The indented lines were added to the setup. If they are moves, put a blank line "
            "before them.");
    return check_end_of_setup(reader, is_empty, wrapped > 0);
}

/* Reads the current line's value, and goes to the last line that holds any of it. */
static bool read_value(Reader *reader, const char *name, bool exact) {
    ReadHeader *read = reader_for(name);
    int line = reader->lines.number;
    const char *value = exact ? reader->lines.value : text_chars(&reader->value);
    if (read == read_setup)
        return read_wrapped_setup(reader, name, value);
    bool listed = read == read_option && takes_list(reader->record->rules.game, name);
    return (listed ? read_list(reader, name, exact) : read(reader, name, value)) ||
           fail_at_line(reader->error, line);
}

/* Reads a header if it is there. It may be there only once. */
static bool read_header(Reader *reader, const char *name) {
    Lines *lines = &reader->lines;
    lines_rewind(lines, reader->text);
    bool exact = lines_find(lines, name);
    bool present = exact || (!same(name, "format") && find_similar_header(reader, name));
    HeaderSpan *found = &reader->headers[reader->header_count++];
    *found = (HeaderSpan){short_printf("%s", name), present ? lines->number : 0, 0};
    if (!present)
        return true;
    if (!read_value(reader, name, exact))
        return false;
    found->last_line = lines->number;
    if (!exact || !lines_find(lines, name))
        return true;
    error_set(reader->error,
              "The header \"%s\" is already on line %d. A record holds one game; in a file of "
              "several, start each with \"format: %d\".",
              name, reader->warnings->lines_before + found->first_line, RECORD_FORMAT);
    return fail_at_line(reader->error, lines->number);
}

static int latest_header_line(const Reader *reader) {
    int index = reader->header_count - 1;
    while (!reader->headers[index].first_line)
        index--;
    return reader->headers[index].first_line;
}

/* Other programs name their rule, as in "rule: renju". */
static bool read_named_rule(Reader *reader) {
    Rules *rules = &reader->record->rules;
    Lines *lines = &reader->lines;
    lines_rewind(lines, reader->text);
    bool is_set = lines_find(lines, "exact");
    for (lines_rewind(lines, reader->text); lines_next(lines);) {
        if (!lines->name || !is_listed("rule rules", lines->name))
            continue;
        Rules before = *rules;
        if (!apply_foreign_rule(lines->value, rules, reader->error))
            return false;
        if (is_set && !rules_equal(&before, rules))
            return fail(reader->error, "That rule and the header \"exact\" disagree.");
    }
    return true;
}

static bool read_rules(Reader *reader) {
    Rules *rules = &reader->record->rules;
    for (const OptionInfo *option = boards_of(rules)->options; option->name; option++)
        if (!read_header(reader, option->name))
            return false;
    /* Ignoring another game's option would quietly give a board that was not meant. */
    Lines *lines = &reader->lines;
    for (lines_rewind(lines, reader->text); lines_next(lines);)
        if (lines->name && !has_option(rules->game, lines->name) && is_any_option(lines->name) &&
            !read_option(reader, lines->name, lines->value))
            return fail_at_line(reader->error, lines->number);
    if (has_option(rules->game, "exact") && !read_named_rule(reader))
        return fail_at_line(reader->error, lines->number);
    for (Side side = 0; side < 2; side++)
        if (!read_header(reader, setup_header(rules, side).chars))
            return false;
    return rules_check(rules, reader->error) ||
           fail_at_line(reader->error, latest_header_line(reader));
}

static int count_exact_lines(Reader *reader) {
    lines_rewind(&reader->lines, reader->text);
    if (!lines_next(&reader->lines) || !reader->lines.name || !same(reader->lines.name, "format"))
        return 0;
    int count = 0;
    for (const char *line = reader->text; !strchr("\n", line[strspn(line, " \t")]);
         line = after_line(line))
        count++;
    return count;
}

/* A list of edges and a list of moves look alike, so neither is taken for the other. */
static bool refuse_nameless(Reader *reader) {
    Error *error = reader->error;
    error_set(error, "The record names no game. Start it with a line such as \"game: %s\".",
              game_at(0)->id);
    lines_rewind(&reader->lines, reader->text);
    bool is_record = reader->headers[0].first_line || lines_find(&reader->lines, "first");
    for (int i = 0; game_at(i); i++)
        if (game_at(i)->mechanics->notation->runs_together)
            error_add(error, "For %s it is \"game: %s\".", game_at(i)->title, game_at(i)->id);
    for (int i = 0; !is_record && game_at(i); i++)
        if (has_option(game_at(i), "edges"))
            error_add(error,
                      "If it is a list of edges, start it with the two lines \"game: %s\" and "
                      "\"edges:\".",
                      game_at(i)->id);
    return fail_at_line(error, 1);
}

/* With no resignation or any other value, this header is somebody's own, and is kept as it is. */
static bool read_forfeit(Reader *reader) {
    Lines *lines = &reader->lines;
    lines_rewind(lines, reader->text);
    if (reader->resigned == NOBODY || !lines_find(lines, "forfeit"))
        return true;
    for (Forfeit forfeit = FORFEIT_ON_TIME; forfeit < FORFEITS; forfeit++) {
        if (!same(lines->value, forfeit_ids[forfeit]))
            continue;
        reader->record->forfeit = forfeit;
        reader->headers[reader->header_count++] =
            (HeaderSpan){{"forfeit"}, lines->number, lines->number};
    }
    return true;
}

bool read_headers(Reader *reader) {
    reader->exact_until = count_exact_lines(reader);
    if (!read_header(reader, "format") || !read_header(reader, "game"))
        return false;
    if (!reader->record->rules.game) {
        const Game *game = game_of_bare_moves(reader->text);
        if (!game)
            return refuse_nameless(reader);
        reader->record->rules = rules_preset(game);
        reader->is_bare = true;
    }
    return read_rules(reader) && read_header(reader, "first") && read_header(reader, "resigned") &&
           read_forfeit(reader);
}

bool is_known_header(const Reader *reader) {
    const Lines *lines = &reader->lines;
    for (const HeaderSpan *found = reader->headers; found < reader->headers + reader->header_count;
         found++)
        if (lines->number >= found->first_line && lines->number <= found->last_line)
            return true;
    return lines->name && is_any_option(lines->name);
}

static void suggest(Reader *reader, const char *name, bool fixed) {
    Likeness likeness = likeness_to(text_chars(&reader->whole), name, &reader->value);
    if (likeness == UNLIKE || (fixed && likeness < ALIKE))
        return;
    bool suited = accepts_value(reader, name);
    if (fixed ? !suited : suited || likeness > MENTIONS)
        add_warning(
            reader->warnings, reader->lines.number,
            "%s sets nothing. If it is meant to, write \"%s:\" and a value that this game has.",
            quoted(text_chars(&reader->lines.raw)).chars, name);
}

void suggest_header(Reader *reader) {
    for (const HeaderSpan *found = reader->headers; found < reader->headers + reader->header_count;
         found++)
        if (!found->first_line && !same(found->name.chars, "format"))
            suggest(reader, found->name.chars, false);
    if (!has_option(reader->record->rules.game, "size"))
        suggest(reader, "size", true);
}
