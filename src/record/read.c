/* Decodes a file, and finds the record or the link in it. */
#include "record/read.h"

#include <string.h>

#include "core/registry.h"
#include "core/unicode.h"
#include "record/foreign.h"
#include "record/link.h"
#include "record/reader.h"

#define TOO_LARGE "The record is too large: the limit is 1 MiB."

void reading_free(Reading *reading) {
    text_free(&reading->warnings.text);
    text_free(&reading->link);
}

bool record_fits(const char *bytes, size_t length) {
    return length <= MAX_RECORD ||
           (length <= MAX_WRITTEN &&
            starts_with(bytes, short_printf("format: %d\ngame: ", RECORD_FORMAT).chars));
}

/* The fragment at `at`, after any "#" or "%23", if it names a game and has fields. */
static const char *fragment_at(const char *at) {
    const char *start = at + (*at == '#' ? 1 : starts_with(at, "%23") ? 3 : 0);
    size_t length = strspn(start, "abcdefghijklmnopqrstuvwxyz-");
    const char *end = start + length;
    const Game *game;
    Error unused;
    bool has_fields = *end == '?' || starts_with(end, "%3F") || starts_with(end, "%3f");
    return has_fields && find_game(short_from(start, length).chars, &game, &unused) ? start : NULL;
}

/* A fragment may also stand alone, as the first thing in the text. */
static const char *find_link(const char *text, bool at_start) {
    if (at_start && fragment_at(text))
        return fragment_at(text);
    for (; (text = strpbrk(text, "#%")); text++)
        if (fragment_at(text))
            return fragment_at(text);
    return NULL;
}

bool has_link(const char *text) {
    return find_link(text, true);
}

/* A mail thread also holds a game's earlier links, so the one with the most moves is taken. */
static bool take_link(const Text *fragment, Record *record, Reading *reading, Error *error) {
    Record linked;
    LinkExtras extras;
    if (!text_is_whole(fragment, error) || !link_read(fragment->chars, &linked, &extras, error))
        return false;
    Relation relation = reading->link.length ? record_relation(&linked, record) : RECORD_AHEAD;
    if (relation == RECORD_APART)
        return fail(error, "That link is to another game than the one before it. Send one game.");
    if (relation == RECORD_AHEAD) {
        *record = linked;
        text_clear(&reading->link);
        text_add(&reading->link, fragment->chars);
    }
    return text_is_whole(&reading->link, error);
}

static bool take_links(const char *text, Record *record, Reading *reading, Error *error) {
    Text fragment = {0};
    bool read = true;
    for (const char *at = find_link(text, true); read && at; at = find_link(at, false)) {
        size_t length = strcspn(at, " \t\n");
        text_clear(&fragment);
        text_add_bytes(&fragment, at, length);
        read = take_link(&fragment, record, reading, error);
        for (error->line = 1; !read && text < at; text++)
            error->line += *text == '\n';
        at += length;
    }
    text_free(&fragment);
    return read;
}

/* A move beside the link, as in "My move is c3", is not played, so it gets a warning. */
static bool warn_of_other_moves(const char *text, const Rules *rules, Warnings *warnings,
                                Error *error) {
    Text word = {0};
    for (int line = 1; *text && !word.failed; text += *text != '\0') {
        size_t length = strcspn(text, " \t\n");
        text_clear(&word);
        text_add_bytes(&word, text, length);
        ShortString move;
        if (!word.failed && !has_link(word.chars) && !strstr(word.chars, "://")) {
            simplify(word.chars);
            if (find_move(rules, word.chars, strchr(word.chars, '\0'), false, &move))
                add_warning(warnings, line, "Did not play %s: only the link was read.", move.chars);
        }
        text += length;
        line += *text == '\n';
    }
    bool whole = text_is_whole(&word, error);
    text_free(&word);
    return whole;
}

/* A link counts only where there is no record, or just a heading such as "Game: Crossways". */
static bool link_has_the_game(const char *text, const Record *record, bool read) {
    const char *link = find_link(text, true);
    if (!link || (read && (record->history.count > 0 || starts_with(text, "format:"))))
        return false;
    const char *line = link;
    while (line > text && line[-1] != '\n')
        line--;
    const char *mark = strchr(line, '#');
    bool in_comment = mark && mark < link - 1 && !starts_with(link - 3, "%23");
    return !in_comment || !record->rules.game;
}

bool is_binary(const char *text) {
    if (utf8_next(&(const char *){text}) == UNICODE_REPLACEMENT && !strchr(text, '\n'))
        return true;
    for (; *text && !starts_with(text, "game") && !starts_with(text, "Game") &&
           !starts_with(text, "GAME");
         text++)
        if ((unsigned char)*text < ' ' && !strchr("\t\n\v\f\033", *text))
            return true;
    return false;
}

static bool check_is_text(const char *text, Error *error) {
    if (!text[strspn(text, " \t\n")])
        return fail(error, "The file is empty.");
    return !is_binary(text) ||
           fail(error, "The file is not plain text, as a record is. If it is a document or a "
                       "spreadsheet, save it as text or CSV.");
}

static bool read_text(const char *text, Record *record, Reading *reading, Error *error) {
    if (!check_is_text(text, error))
        return false;
    if (is_sgf(text))
        return read_sgf(text, record, &reading->warnings, error);
    if (is_psq(text))
        return read_psq(text, record, error);
    bool read = record_parse(text, record, &reading->warnings, error);
    if ((!read && is_out_of_memory(error)) || !link_has_the_game(text, record, read))
        return read;
    record_free(record);
    text_clear(&reading->warnings.text);
    reading->warnings.count = 0;
    Error fault;
    if (!take_links(text, record, reading, &fault)) {
        *error = fault;
        return false;
    }
    return warn_of_other_moves(text, &record->rules, &reading->warnings, error);
}

static bool is_as_written(const Record *record, const Text *text, Error *error) {
    enum { OUR_OWN_HEADERS = 64 * 1024 };
    Text written = {0};
    record_write(record, &written);
    bool equal = record->notes.length <= MAX_NOTES + OUR_OWN_HEADERS &&
                 same(text_chars(&written), text_chars(text));
    equal = text_is_whole(&written, error) && (equal || fail(error, TOO_LARGE));
    text_free(&written);
    return equal;
}

bool record_read_noting(const char *bytes, size_t length, Record *record, Reading *reading,
                        Error *error) {
    if (!record_fits(bytes, length))
        return fail(error, TOO_LARGE);
    Text text = {0};
    text_add_decoded(&text, bytes, length);
    bool read = text_is_whole(&text, error) && read_text(text_chars(&text), record, reading, error);
    warnings_finish(&reading->warnings);
    if (!read && length > MAX_RECORD && !is_out_of_memory(error))
        error_set(error, TOO_LARGE);
    if (read && (!text_is_whole(&reading->warnings.text, error) ||
                 (length > MAX_RECORD && !is_as_written(record, &text, error)))) {
        record_free(record);
        read = false;
    }
    text_free(&text);
    return read;
}

bool record_read(const char *bytes, size_t length, Record *record, Error *error) {
    Reading ignored = {0};
    bool read = record_read_noting(bytes, length, record, &ignored, error);
    reading_free(&ignored);
    return read;
}

#define WORD "abcdefghijklmnopqrstuvwxyz0123456789"
#define SPACING " \n-,;:=./"

static bool has_word(const char *text, const char *word, size_t length) {
    for (const char *at = text; *(at += strcspn(at, WORD)); at += strspn(at, WORD))
        if (strspn(at, WORD) == length && strncmp(at, word, length) == 0)
            return true;
    return false;
}

/* Spacing, letter case and turn numbers say nothing. */
static bool says_more(const char *line, const char *written) {
    while (*(line += strspn(line, SPACING))) {
        size_t length = strspn(line, WORD);
        bool numbers_turn =
            length == strspn(line, "0123456789") && (line[length] == '.' || line[length] == ')');
        if (length == 0 || !(numbers_turn || has_word(written, line, length)))
            return true;
        line += length + numbers_turn;
    }
    return false;
}

bool has_remarks(const char *text, const Record *record) {
    Record game = *record;
    game.notes = (Text){0};
    Text written = {0};
    record_write(&game, &written);
    const char *notes = text_chars(&record->notes);
    Text line = {0};
    Lines lines = {0};
    bool found = false;
    for (lines_rewind(&lines, text); !found && lines_next(&lines);) {
        text_clear(&line);
        text_add_printable(&line, text_chars(&lines.raw));
        text_add(&line, "\n");
        if (line.failed) {
            found = true;
        } else if (starts_with(notes, line.chars)) {
            notes += line.length;
        } else {
            simplify(line.chars);
            found = says_more(line.chars, text_chars(&written));
        }
    }
    Error unused;
    found |= !lines_close(&lines, !written.failed, &unused);
    text_free(&line);
    text_free(&written);
    return found;
}
