/* Operations on all the kept games: what is in storage, and the list of Your games. */
#include <string.h>

#include "boundary.h"
#include "core/json.h"
#include "store/entries.h"
#include "store/format_1.h"
#include "store/kept_text.h"
#include "view/library.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static Name take_line(const char **at) {
    Name line = name_from(*at, strcspn(*at, "\n"));
    *at = after_line(*at);
    return line;
}

/* Entries, each ended by a NUL: a key; then, unless it has been removed, a line end and its value.
 * Gives the keys of those that cannot be read. */
static bool entries(Conversation *talk, Argument argument, Text *json, Error *error) {
    static BoardCache cache;
    json_open_array(json, "damaged");
    for (const char *at = argument.chars; at < argument.chars + argument.length;
         at += strlen(at) + 1) {
        const char *value = strchr(at, '\n');
        Name key = name_from(at, strcspn(at, "\n"));
        if (load_entry(&talk->session.library, key.chars, value ? value + 1 : NULL, &cache, error))
            continue;
        if (is_out_of_memory(error))
            return false;
        json_string(json, NULL, key.chars);
    }
    json_close_array(json);
    return true;
}

static bool sort(Conversation *talk, Argument argument, Text *json, Error *error) {
    library_sort(&talk->session.library);
    return true;
}

/* A line each for the key, the time, the seats and the summary; then the record. */
static bool old_record(Conversation *talk, Argument argument, Text *json, Error *error) {
    Session *session = &talk->session;
    Name lines[4];
    for (int i = 0; i < COUNT_OF(lines); i++)
        lines[i] = take_line(&argument.chars);
    uint64_t time;
    if (!read_number(lines[1].chars, LATEST_TIME, &time))
        return fail(error, "The saved game has no time.");
    OldRecord old = {lines[0].chars, argument.chars, lines[3].chars, lines[2].chars, (int64_t)time};
    return end_or_fail(
        talk, conversation_begin(talk) && migrate_record(&session->library, &old, &session->error),
        error);
}

static bool old_tables(Conversation *talk, Argument argument, Text *json, Error *error) {
    Session *session = &talk->session;
    Text bookmark = {0};
    bool migrated =
        conversation_begin(talk) && migrate_tables(&session->library, argument.chars,
                                                   session->host.now, &bookmark, &session->error);
    json_take_text(json, "bookmark", &bookmark);
    return end_or_fail(talk, migrated, error);
}

/* "MOST", and "turns" to have the games first in which it is the person's turn. */
static bool rows(Conversation *talk, Argument argument, Text *json, Error *error) {
    uint64_t most = 0;
    read_number(next_word(&argument.chars).chars, INT32_MAX, &most);
    write_rows(&talk->session, (int)most, same(argument.chars, "turns"), json);
    return true;
}

const Kept *find_named(const Conversation *talk, const char *name, Error *error) {
    GameId id;
    const Kept *game = read_id(name, &id) ? library_find(&talk->session.library, id) : NULL;
    if (game && !game->deleted)
        return game;
    error_set(error, "That game has been deleted.");
    return NULL;
}

static bool thumbnail(Conversation *talk, Argument argument, Text *json, Error *error) {
    const Kept *game = find_named(talk, argument.chars, error);
    if (game)
        write_thumbnail(game, json);
    return game;
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation keeping_operations[] = {
    {"entries", entries},
    {"sort", sort},
    {"oldRecord", old_record},
    {"oldTables", old_tables},
    {"rows", rows},
    {"thumbnail", thumbnail},
    {0},
};
