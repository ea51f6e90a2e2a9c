/* Reads the headers that set the game. They may come in any order, so each has its own pass. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/registry.h"
#include "core/unicode.h"
#include "record/labels.h"
#include "record/reader.h"
#include "record/spelling.h"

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

static Name setup_header(const Rules *rules, Side side) {
    return name_of("setup-%s", side_id(rules, side));
}

static bool read_setup(Reader *reader, const char *name, const char *value) {
    Rules *rules = &reader->record->rules;
    Voice voice = {.listener = same(name, setup_header(rules, 1).chars)};
    while (!at_end(value)) {
        TypedMove typed;
        Move place;
        if (!scan_move(rules, &value, &typed))
            return fail(reader->error, "Cannot read %s as a move.",
                        quoted(value + strspn(value, " ,;")).chars);
        if (!locate_place(rules, &typed, voice, &place, reader->error))
            return false;
        place = open_twin(rules, rules->start, place);
        if (rules->start[place] != NOBODY)
            return fail(reader->error, "The setup already has something at %s.",
                        move_name(rules, place, voice).chars);
        rules->start[place] = (uint8_t)voice.listener;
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

/* Whether the reader's value would do for a header. Nothing is changed. */
static bool suits(const Reader *reader, const char *name) {
    Record record = *reader->record;
    Error unused;
    Reader trial = {.record = &record, .error = &unused};
    return reader_for(name)(&trial, name, text_chars(&reader->value));
}

/* Goes to a line that is nearly the header, and whose value would do for it. */
static bool find_likeness(Reader *reader, const char *name) {
    Lines *lines = &reader->lines;
    lines_rewind(lines, reader->text);
    for (; lines->number < reader->sealed_until; lines->number++)
        lines->rest = after_line(lines->rest);
    while (reader_next(reader)) {
        Likeness likeness = likeness_to(text_chars(&reader->whole), name, &reader->value);
        if (likeness < MISSPELT || is_known_header(reader) || !suits(reader, name))
            continue;
        if (likeness == MISSPELT)
            warn(reader->warnings, lines->number, "That header was taken for \"%s\".", name);
        return true;
    }
    return false;
}

static size_t indent_of(const char *line) {
    return strspn(line, " \t");
}

static bool is_blank(const char *line) {
    return strchr("\n", line[indent_of(line)]);
}

/* How many lines a long list has been wrapped onto. They are indented, and what follows them shows
 * that they are not simply the first moves. `may_end_text` trusts the indent where nothing does. */
static int count_wrapped(const Lines *lines, bool may_end_text) {
    size_t indent = indent_of(text_chars(&lines->raw));
    const char *line = lines->rest;
    int count = 0;
    for (; !is_blank(line) && indent_of(line) > indent; line = after_line(line), count++)
        if (line[strcspn(line, ":=\n")] == ':')
            return 0;
    const char *next = line;
    while (*next && is_blank(next))
        next = after_line(next);
    bool ends_list = next > line || next[strcspn(next, ":\n")] == ':';
    return (*next ? indent_of(next) <= indent && ends_list : may_end_text) ? count : 0;
}

/* Goes to the last line of an option's list, and gathers all of it in the reader's value. */
static void gather_list(Reader *reader) {
    Lines *lines = &reader->lines;
    text_clear(&reader->value);
    text_add(&reader->value, lines->value);
    for (int more = count_wrapped(lines, true); more > 0 && lines_next(lines); more--)
        say(&reader->value, "%s", lines->value);
}

/* Reads a header if it is there. It may be there only once. */
static bool read_header(Reader *reader, const char *name) {
    Lines *lines = &reader->lines;
    ReadHeader *read = reader_for(name);
    lines_rewind(lines, reader->text);
    bool exact = lines_find(lines, name);
    bool present = exact || (read != read_format && find_likeness(reader, name));
    Found *found = &reader->found[reader->found_count++];
    *found = (Found){name_of("%s", name), present ? lines->number : 0, 0};
    if (!present)
        return true;
    bool listed = exact && read == read_option && takes_list(reader->record->rules.game, name);
    if (listed)
        gather_list(reader);
    if (!read(reader, name, exact && !listed ? lines->value : text_chars(&reader->value)))
        return fail_at_line(reader->error, found->first_line);
    for (int more = read == read_setup ? count_wrapped(lines, false) : 0;
         more > 0 && lines_next(lines); more--)
        if (!read(reader, name, lines->value))
            return fail_at_line(reader->error, lines->number);
    found->last_line = lines->number;
    if (!exact || !lines_find(lines, name))
        return true;
    error_set(reader->error, "The header \"%s\" is already on line %d. A record holds one game.",
              name, found->first_line);
    return fail_at_line(reader->error, lines->number);
}

static int latest_header_line(const Reader *reader) {
    int index = reader->found_count - 1;
    while (!reader->found[index].first_line)
        index--;
    return reader->found[index].first_line;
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
    for (Side side = 0; side < 2; side++)
        if (!read_header(reader, setup_header(rules, side).chars))
            return false;
    return rules_check(rules, reader->error) ||
           fail_at_line(reader->error, latest_header_line(reader));
}

static int count_sealed_lines(Reader *reader) {
    lines_rewind(&reader->lines, reader->text);
    if (!lines_next(&reader->lines) || !reader->lines.name || !same(reader->lines.name, "format"))
        return 0;
    int count = 0;
    for (const char *line = reader->text; !is_blank(line); line = after_line(line))
        count++;
    return count;
}

bool read_headers(Reader *reader) {
    reader->sealed_until = count_sealed_lines(reader);
    if (!read_header(reader, "format") || !read_header(reader, "game"))
        return false;
    if (!reader->record->rules.game) {
        error_set(reader->error,
                  "The record names no game. Start it with a line such as \"game: %s\".",
                  game_at(0)->id);
        return fail_at_line(reader->error, 1);
    }
    return read_rules(reader) && read_header(reader, "first") && read_header(reader, "resigned");
}

bool is_known_header(const Reader *reader) {
    const Lines *lines = &reader->lines;
    for (const Found *found = reader->found; found < reader->found + reader->found_count; found++)
        if (lines->number >= found->first_line && lines->number <= found->last_line)
            return true;
    return lines->name && is_any_option(lines->name);
}

static void suggest(Reader *reader, const char *name, bool fixed) {
    Likeness likeness = likeness_to(text_chars(&reader->whole), name, &reader->value);
    if (likeness == UNLIKE || (fixed && likeness < ALIKE))
        return;
    bool suited = suits(reader, name);
    if (fixed ? !suited : suited || likeness > MENTIONS)
        warn(reader->warnings, reader->lines.number,
             "%s sets nothing. If it is meant to, write \"%s:\" and a value that this game has.",
             quoted(text_chars(&reader->lines.raw)).chars, name);
}

void suggest_header(Reader *reader) {
    for (const Found *found = reader->found; found < reader->found + reader->found_count; found++)
        if (!found->first_line && !same(found->name.chars, "format"))
            suggest(reader, found->name.chars, false);
    if (!has_option(reader->record->rules.game, "size"))
        suggest(reader, "size", true);
}
