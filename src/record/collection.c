#include "record/collection.h"

#include <string.h>

#include "core/typed.h"
#include "core/unicode.h"

/* A header's name, simplified; or an empty one for any other line. Unlike Lines, it needs no
 * memory. */
static Name header_name(const char *line) {
    static const char margin[] = " \t,;>";
    line += strspn(line, margin);
    size_t length = strcspn(line, ":=#\n");
    if (line[length] != ':' && line[length] != '=')
        return (Name){""};
    Name name = name_of("%.*s", (int)length, line);
    simplify(name.chars);
    for (size_t end = strlen(name.chars); end > 0 && strchr(margin, name.chars[end - 1]);)
        name.chars[--end] = '\0';
    return name;
}

/* Once a record has named its game, the next starts at "format:" or "game:". A header just above
 * "game:" could belong to either, so the two are left together, and refused. */
static const char *end_of_record(const char *line) {
    bool has_format = false;
    bool has_game = false;
    bool follows_header = false;
    for (; *line; line = after_line(line)) {
        Name name = header_name(line);
        bool is_format = same(name.chars, "format");
        bool is_game = same(name.chars, "game");
        if (has_game && is_game && !follows_header)
            break;
        if (has_game && is_format &&
            (has_format || same(header_name(after_line(line)).chars, "game")))
            break;
        has_format |= is_format;
        has_game |= is_game;
        follows_header = name.chars[0];
    }
    return line;
}

bool collection_open(Collection *games, const char *bytes, size_t length, Error *error) {
    *games = (Collection){bytes, length, .count = 1, .line = 1};
    text_add_decoded(&games->text, bytes, length);
    games->start = games->end = text_chars(&games->text);
    for (const char *at = games->start; *(at = end_of_record(at));)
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
    reading->warnings.lines_before = games->line - 1;
    return record_read_noting(games->start, (size_t)(games->end - games->start), record, reading,
                              error) ||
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
