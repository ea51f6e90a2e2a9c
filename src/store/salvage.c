#include "store/salvage.h"

#include <string.h>

#include "core/options.h"
#include "play/activities/activities.h"

#define HEADING "# damaged:"

bool is_set_aside(const char *text) {
    return starts_with(text, HEADING);
}

/* Format 1 stored some records inside JSON, and separated others by form feeds. */
static void unwrap(const char *text, Text *plain) {
    for (const char *at = text; *at; at++) {
        if (at[0] == '\\' && (at[1] == 'n' || at[1] == '"'))
            text_add(plain, *++at == 'n' ? "\n" : "\"");
        else if (*at == '\f' || starts_with(at, "\",\""))
            text_add(plain, "\n" HEADING "\n");
        else
            text_add_bytes(plain, at, 1);
    }
}

static bool ends_record(const char *line) {
    return !*line || starts_with(line, HEADING) || starts_with(line, "=== ") ||
           starts_with(line, "game:");
}

/* Copies from a "game:" line to the end of its record, without our headers: they may be too new. */
static const char *copy_record(const char *line, Text *record) {
    text_clear(record);
    do {
        if (!starts_with(line, "format:") && !starts_with(line, "kept-") &&
            !starts_with(line, "seat-"))
            text_add_bytes(record, line, (size_t)(after_line(line) - line));
        line = after_line(line);
    } while (!ends_record(line));
    return line;
}

/* Drops the last word of a faulty line, and all that follows it. */
static void cut_back(char *text, int faulty_line) {
    char *line = text;
    for (int number = 1; number < faulty_line; number++)
        line += after_line(line) - line;
    char *end = line + strcspn(line, "\n");
    while (end > line && *end != ' ')
        end--;
    *end = '\0';
}

static bool read_leniently(char *text, Record *record, Error *fault) {
    enum { MOST_TRIES = 64 };
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (record_parse(text, record, NULL, fault))
            return true;
        if (fault->line <= 1)
            break;
        cut_back(text, fault->line);
    }
    return false;
}

static bool salvage_record(Library *library, char *text, int64_t now, Intake *intake,
                           Error *error) {
    Record record;
    Error fault;
    size_t length = strlen(text);
    if (!read_leniently(text, &record, &fault))
        return !is_out_of_memory(&fault) || out_of_memory(error);
    intake->cut_short |= strlen(text) < length;
    Rules preset = rules_preset(record.rules.game);
    SavedGame game = saved_game_new(&game_activity, record, hash_of(text));
    game.id.family = family_from(game.seed);
    game.started = game.changed = now;
    game.bare = true;
    if (record.history.count > 0 || memcmp(record.rules.start, preset.start, MAX_PLACES) != 0)
        return take_in(library, &game, intake, error);
    saved_game_free(&game);
    return true;
}

bool salvage(Library *library, const char *text, int64_t now, Intake *intake, Error *error) {
    Text plain = {0};
    Text record = {0};
    unwrap(text, &plain);
    bool saved = text_is_whole(&plain, error);
    for (const char *line = text_chars(&plain); saved && *line;) {
        if (!starts_with(line, "game:")) {
            line = after_line(line);
            continue;
        }
        line = copy_record(line, &record);
        saved = text_is_whole(&record, error) &&
                salvage_record(library, record.chars, now, intake, error);
    }
    text_free(&plain);
    text_free(&record);
    return saved;
}
