/* Splits a file into records, and reads them one at a time. */
#include "record/collection.h"

#include <string.h>

#include "core/typed.h"
#include "core/unicode.h"
#include "record/foreign.h"
#include "record/reader.h"

/* A header's name, simplified; or an empty one for any other line. Unlike Lines, it needs no
 * memory. */
static ShortString header_name(const char *line) {
    static const char margin[] = " \t,;>";
    line += strspn(line, margin);
    size_t length = strcspn(line, ":=#\n");
    if (line[length] != ':' && line[length] != '=')
        return (ShortString){""};
    ShortString name = short_from(line, length);
    simplify(name.chars);
    for (size_t end = strlen(name.chars); end > 0 && strchr(margin, name.chars[end - 1]);)
        name.chars[--end] = '\0';
    return name;
}

/* A word like "b2", whether or not the board has it. */
static bool has_dot(const char *words) {
    for (const char *at = words; *at; at++)
        if ((at == words || !is_letter(at[-1])) && is_letter(*at) && is_digit(at[1]))
            return true;
    return false;
}

/* Moves may look like headers, as "X: b2" does, and a resignation may come after them. */
static bool may_end_record(const char *line) {
    ShortString start = start_of_line(line);
    return has_dot(start.chars) || strchr(start.chars, '-') || starts_with(start.chars, "resign");
}

/* What has been seen of the current record. */
typedef struct {
    bool format, game, first, moves;
    bool gap;            /* a blank line has followed the last of its moves */
    bool header_above;   /* the latest line is a header */
    const char *headers; /* where the latest run of them begins, if it is after the gap */
} Seen;

/* Whether this line starts another record. A header directly above "game:" could belong to either
 * record, so the two are then left together, and refused. */
static bool starts_another(const Seen *seen, const char *name, const char *line) {
    if (same(name, "format"))
        return seen->format ||
               ((seen->game || seen->moves) && same(header_name(after_line(line)).chars, "game"));
    if (same(name, "game"))
        return seen->game && (seen->headers || !seen->header_above);
    return same(name, "first") && seen->format && seen->first && seen->gap;
}

static void note_line(Seen *seen, const char *name, const char *line) {
    seen->format |= same(name, "format");
    seen->game |= same(name, "game");
    seen->first |= same(name, "first");
    seen->header_above = *name;
    if (is_blank_line(line)) {
        seen->gap = seen->moves;
    } else {
        seen->gap = seen->gap && !may_end_record(line);
        seen->moves |= !*name && (seen->format || seen->game || seen->first);
    }
    if (!seen->gap || !*name)
        seen->headers = NULL;
    else if (!seen->headers)
        seen->headers = line;
}

static const char *end_of_record(const char *line) {
    if (is_sgf(line))
        return end_of_sgf(line);
    for (Seen seen = {0}; *line; line = after_line(line)) {
        ShortString name = header_name(line);
        if (starts_another(&seen, name.chars, line))
            return seen.headers ? seen.headers : line;
        note_line(&seen, name.chars, line);
    }
    return line;
}

static bool may_be_title(const char *line, const char *end, const Rules *rules) {
    for (TypedMove unused; line < end; line = after_line(line)) {
        ShortString start = start_of_line(line);
        if (header_name(line).chars[0] || has_dot(start.chars) ||
            scan_move(rules, &(const char *){start.chars}, &unused))
            return false;
    }
    return true;
}

static bool read_until(const Collection *games, const char *end, Record *record, Reading *reading,
                       Error *error) {
    reading_free(reading);
    *reading = (Reading){.warnings.lines_before = games->line - 1};
    return record_read_noting(games->start, (size_t)(end - games->start), record, reading, error);
}

/* The line at which a record failed may be the next record's title, so this reads it again without
 * that line. Unless the game is over, the line could be a misspelt move, so there is a warning; and
 * in a network, where any word could be a move, it is still refused. */
static bool read_above_title(const Collection *games, Record *record, Reading *reading,
                             Error *error) {
    const char *title = games->start;
    for (int line = 1; line < error->line; line++)
        title = after_line(title);
    Error fault;
    if (!*games->end || title == games->start || title >= games->end)
        return false;
    if (!read_until(games, title, record, reading, &fault))
        return is_out_of_memory(&fault) && out_of_memory(error);
    const Rules *rules = &record->rules;
    bool over = position_after(rules, &record->history, record->history.count).outcome != ONGOING;
    if (!over)
        add_warning(&reading->warnings, error->line,
                    "That line was taken for the next game's title.");
    if ((over || naming_of(rules)->has_coordinates) && may_be_title(title, games->end, rules) &&
        text_is_whole(&reading->warnings.text, error))
        return true;
    record_free(record);
    return false;
}

bool collection_open(Collection *games, const char *bytes, size_t length, Error *error) {
    *games = (Collection){bytes, length, .count = 1, .line = 1};
    text_add_decoded(&games->text, bytes, length);
    games->start = games->end = text_chars(&games->text);
    /* A binary file, such as a database, may contain records, but is not split. */
    for (const char *at = is_binary(games->start) ? "" : games->start; *(at = end_of_record(at));)
        games->count++;
    return text_is_whole(&games->text, error);
}

void collection_close(Collection *games) {
    text_free(&games->text);
}

bool collection_next(Collection *games, Record *record, Reading *reading, Error *error) {
    games->number++;
    /* A record's limit is on its bytes, which decoding may have trebled. */
    if (games->count == 1)
        return record_read_noting(games->bytes, games->length, record, reading, error);
    for (; games->start < games->end; games->start++)
        games->line += *games->start == '\n';
    games->end = end_of_record(games->start);
    return read_until(games, games->end, record, reading, error) ||
           read_above_title(games, record, reading, error) ||
           fail_at_line(error, games->line + (error->line ? error->line - 1 : 0));
}

bool is_collection(const char *bytes, size_t length) {
    enum { ENOUGH_TO_TELL = MAX_WRITTEN + 256 };
    Collection games;
    Error unused;
    bool opened =
        collection_open(&games, bytes, length < ENOUGH_TO_TELL ? length : ENOUGH_TO_TELL, &unused);
    collection_close(&games);
    return !opened || games.count > 1;
}
