/* Compares, changes and writes records, and collects the warnings about them. */
#include "record/record.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/notation.h"
#include "core/player.h"
#include "core/unicode.h"

enum { MOST_WARNINGS = 50 };

const char *const forfeit_ids[FORFEITS] = {"", "time", "absence", "host", "fault"};

void add_warning(Warnings *warnings, int line, const char *format, ...) {
    if (++warnings->count > MOST_WARNINGS)
        return;
    char sentence[450];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    text_addf(&warnings->text, "Line %d: %s\n", warnings->lines_before + line, sentence);
}

void warnings_add(Warnings *warnings, const Warnings *more) {
    const char *start = text_chars(&more->text);
    const char *end = start;
    for (int room = MOST_WARNINGS - warnings->count; room > 0 && *end; room--)
        end = after_line(end);
    text_add_bytes(&warnings->text, start, (size_t)(end - start));
    warnings->count += more->count;
}

void warnings_finish(Warnings *warnings) {
    int more = warnings->count - MOST_WARNINGS;
    if (more > 0)
        text_addf(&warnings->text, "There %s %d more like these.\n", more == 1 ? "is" : "are",
                  more);
}

Record record_empty(const Rules *rules, Side first) {
    return (Record){.rules = *rules, .history = {.first = first}, .resigned = NOBODY};
}

void record_free(Record *record) {
    text_free(&record->notes);
}

Position record_position(const Record *record, int plies) {
    Position position = position_after(&record->rules, &record->history, plies);
    if (plies == record->history.count && record->resigned != NOBODY)
        position.outcome = other_side(record->resigned);
    return position;
}

bool record_copy(const Record *record, Record *copy, Error *error) {
    *copy = *record;
    copy->notes = (Text){0};
    if (record->notes.length > 0)
        text_add(&copy->notes, record->notes.chars);
    return text_is_whole(&copy->notes, error);
}

void record_shorten(Record *record, int plies) {
    record->history.count = plies;
    record->resigned = NOBODY;
    record->forfeit = NO_FORFEIT;
}

static bool set_even_start(Rules *rules, Side first) {
    Error unused;
    return boards_of(rules)->even_start &&
           boards_of(rules)->even_start(rules, players_of(rules)->shallow_level, first, &unused);
}

bool has_even_start(const Record *record) {
    Rules even = record->rules;
    return set_even_start(&even, record->history.first) && rules_equal(&even, &record->rules);
}

Record record_rematch(const Record *record) {
    Record rematch = record_empty(&record->rules, other_side(record->history.first));
    if (has_even_start(record))
        set_even_start(&rematch.rules, rematch.history.first);
    return rematch;
}

static bool leads_to(const Record *earlier, const Record *later) {
    return earlier->resigned == NOBODY && history_begins_with(&later->history, &earlier->history);
}

Relation record_relation(const Record *record, const Record *other) {
    if (!rules_equal(&record->rules, &other->rules))
        return RECORD_APART;
    if (record->history.count == other->history.count && record->resigned == other->resigned)
        return history_begins_with(&record->history, &other->history) ? RECORD_SAME : RECORD_APART;
    if (leads_to(other, record))
        return RECORD_AHEAD;
    return leads_to(record, other) ? RECORD_BEHIND : RECORD_APART;
}

ShortString record_player_name(const Record *record, Side side) {
    enum { MOST_BYTES = 40 };
    for (const char *line = text_chars(&record->notes); *line; line += strcspn(line, "\n") + 1) {
        size_t length = strcspn(line, ":=\n");
        ShortString label = short_from(line, length);
        simplify(label.chars);
        if (line[length] == '\n' || !same(label.chars, side_id(&record->rules, side)))
            continue;
        const char *name = line + length + 1 + strspn(line + length + 1, " ");
        const char *end = name;
        while (*end != '\n' && end - name < MOST_BYTES)
            utf8_next(&end);
        return short_from(name, (size_t)(end - name));
    }
    return (ShortString){""};
}

bool record_name_player(Record *record, Side side, const char *name, Error *error) {
    ShortString header = short_printf("%s: ", side_id(&record->rules, side));
    Text notes = {0};
    name += strspn(name, " ");
    if (*name) {
        text_add(&notes, header.chars);
        text_add_printable(&notes, name);
        text_add(&notes, "\n");
    }
    for (const char *line = text_chars(&record->notes); *line; line = after_line(line))
        if (!starts_with(line, header.chars))
            text_add_bytes(&notes, line, (size_t)(after_line(line) - line));
    if (notes.failed) {
        text_free(&notes);
        return out_of_memory(error);
    }
    text_free(&record->notes);
    record->notes = notes;
    return true;
}

bool record_undo(Record *record) {
    int plies = record->history.count - (record->resigned == NOBODY);
    if (plies >= 0)
        record_shorten(record, plies);
    return plies >= 0;
}

static void write_setup(const Rules *rules, Side side, WriteHeader *write, Text *text) {
    Position start = position_start(rules, 0);
    int count = count_owned(rules, &start, side);
    for (Move place = 0, written = 0; place < rules->places; place++) {
        if (rules->start[place] != side)
            continue;
        written++;
        write(text, short_printf("setup-%s", side_id(rules, side)).chars,
              place_id(rules, side, place).chars, written == 1, written == count);
    }
}

void record_write_headers(const Record *record, WriteHeader *write, Text *text) {
    const Rules *rules = &record->rules;
    boards_of(rules)->write_settings(rules, write, text);
    for (Side side = 0; side < 2 && has_setup(rules); side++)
        write_setup(rules, side, write, text);
    write(text, "first", side_id(rules, record->history.first), true, true);
    if (record->resigned != NOBODY)
        write(text, "resigned", side_id(rules, record->resigned), true, true);
    if (record->forfeit)
        write(text, "forfeit", forfeit_ids[record->forfeit], true, true);
}

static void write_line(Text *text, const char *name, const char *word, bool first, bool last) {
    text_addf(text, "%s%s %s%s", first ? name : "", first ? ":" : "", word, last ? "\n" : "");
}

static void write_move(const Record *record, int ply, Text *text) {
    const History *history = &record->history;
    text_addf(text, "%s%s", ply % 2 ? " " : "\n",
              move_id(&record->rules, mover_after(history, ply), history->moves[ply]).chars);
}

void record_append_last_move(const Record *record, Text *text) {
    if (record->history.count > 1)
        text_truncate(text, text->length - strlen("\n"));
    write_move(record, record->history.count - 1, text);
    text_add(text, "\n");
}

void record_write_with(const Record *record, const char *more_headers, Text *text) {
    const History *history = &record->history;
    text_addf(text, "format: %d\ngame: %s\n", RECORD_FORMAT, record->rules.game->id);
    record_write_headers(record, write_line, text);
    text_add(text, more_headers);
    text_add(text, text_chars(&record->notes));
    for (int ply = 0; ply < history->count; ply++)
        write_move(record, ply, text);
    if (history->count > 0)
        text_add(text, "\n");
}

void record_write(const Record *record, Text *text) {
    record_write_with(record, "", text);
}
