/* Operations on all the saved games: what is in storage, and the list of Your games. */
#include <string.h>

#include "boundary.h"
#include "core/json.h"
#include "store/entries.h"
#include "store/format_1.h"
#include "store/saved_game_text.h"
#include "view/library.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static ShortString take_line(const char **at) {
    ShortString line = short_from(*at, strcspn(*at, "\n"));
    *at = after_line(*at);
    return line;
}

/* Entries, each ended by a NUL: a key; then, unless it has been removed, a line end and its value.
 * Gives the keys of those that cannot be read. */
static bool entries(Controller *controller, Argument argument, Text *json, Error *error) {
    static BoardCache cache;
    json_open_array(json, "damaged");
    for (const char *at = argument.chars; at < argument.chars + argument.length;
         at += strlen(at) + 1) {
        const char *value = strchr(at, '\n');
        ShortString key = short_from(at, strcspn(at, "\n"));
        if (load_entry(library_to_change(controller->session), key.chars, value ? value + 1 : NULL,
                       &cache, error))
            continue;
        if (is_out_of_memory(error))
            return false;
        json_string(json, NULL, key.chars);
    }
    json_close_array(json);
    return true;
}

static bool sort(Controller *controller, Argument argument, Text *json, Error *error) {
    library_sort(library_to_change(controller->session));
    return true;
}

/* A line each for the key, the time, the seats and the summary; then the record. */
static bool old_record(Controller *controller, Argument argument, Text *json, Error *error) {
    Session *session = controller->session;
    ShortString lines[4];
    for (int i = 0; i < COUNT_OF(lines); i++)
        lines[i] = take_line(&argument.chars);
    uint64_t time;
    if (!read_number(lines[1].chars, LATEST_TIME, &time))
        return fail(error, "The saved game has no time.");
    OldRecord old = {lines[0].chars, argument.chars, lines[3].chars, lines[2].chars, (int64_t)time};
    return end_or_fail(controller,
                       controller_begin(controller) &&
                           migrate_record(library_to_change(session), &old, session_error(session)),
                       error);
}

static bool old_tables(Controller *controller, Argument argument, Text *json, Error *error) {
    Session *session = controller->session;
    Text tab = {0};
    bool migrated = controller_begin(controller) &&
                    migrate_tables(library_to_change(session), argument.chars,
                                   session_host(session)->now, &tab, session_error(session));
    json_take_text(json, "tabState", &tab);
    return end_or_fail(controller, migrated, error);
}

/* "MOST", and "turns" to have the games first in which it is the person's turn. */
static bool rows(Controller *controller, Argument argument, Text *json, Error *error) {
    uint64_t most = 0;
    read_number(next_word(&argument.chars).chars, INT32_MAX, &most);
    write_rows(controller->session, (int)most, same(argument.chars, "turns"), json);
    return true;
}

const SavedGame *find_named(const Controller *controller, const char *name, Error *error) {
    GameId id;
    const SavedGame *game =
        read_id(name, &id) ? library_find(session_library(controller->session), id) : NULL;
    if (game && !game->deleted)
        return game;
    error_set(error, "That game has been deleted.");
    return NULL;
}

static bool thumbnail(Controller *controller, Argument argument, Text *json, Error *error) {
    const SavedGame *game = find_named(controller, argument.chars, error);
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
