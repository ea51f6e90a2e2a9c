/* Operations on all the saved games: storage, the list of Your games, imports and backups. */
#include "call.h"
#include "core/json.h"
#include "play/asking.h"
#include "store/backup.h"
#include "store/entries.h"
#include "store/format_1.h"
#include "store/import.h"
#include "store/saved_game_text.h"
#include "view/page.h"
#include "words/live.h"

/* Each argument is a stored key with its value, which is empty if the key has been removed. Gives
 * the keys that cannot be read. */
OPERATION(load) {
    static BoardCache cache;
    Library *library = library_to_change(call->session);
    const char *key;
    const char *value;
    json_open_array(call->json, "damaged");
    while (next_argument(&call->arguments, &key, &value)) {
        if (load_entry(library, key, *value ? value : NULL, &cache, call->error))
            continue;
        if (is_out_of_memory(call->error))
            return false;
        json_string(call->json, NULL, key);
    }
    json_close_array(call->json);
    return true;
}

OPERATION(sort) {
    library_sort(library_to_change(call->session));
    return true;
}

OPERATION(migrateRecord) {
    Session *session = call->session;
    return end_or_fail(call,
                       begin(call) && migrate_record(library_to_change(session), call->arguments,
                                                     session_error(session)));
}

OPERATION(migrateTables) {
    Session *session = call->session;
    Text *tab = json_text(call->json, "tabState");
    return end_or_fail(call,
                       begin(call) &&
                           migrate_tables(library_to_change(session), argument(call, "tables"),
                                          session_host(session)->now, tab, session_error(session)));
}

OPERATION(rows) {
    uint64_t most;
    if (!argument_number(call->arguments, "most", INT32_MAX, &most, call->error))
        return false;
    write_rows(call->session, (int)most, argument_flag(call->arguments, "turnsFirst"), call->json);
    return true;
}

/* The game that the argument "id" names, or NULL with a cause. */
static const SavedGame *named_game(Call *call) {
    GameId id;
    const SavedGame *game = read_id(argument(call, "id"), &id)
                                ? library_find(session_library(call->session), id)
                                : NULL;
    if (game && !game->deleted)
        return game;
    error_set(call->error, "That game has been deleted.");
    return NULL;
}

OPERATION(thumbnail) {
    const SavedGame *game = named_game(call);
    if (game)
        write_thumbnail(game, call->json);
    return game;
}

OPERATION(file) {
    const SavedGame *game = named_game(call);
    if (game)
        write_file(game, call->json);
    return game;
}

/* Gives the whole game as text, for `undelete`. */
OPERATION(delete) {
    Session *session = call->session;
    const SavedGame *game = named_game(call);
    if (!game || !check_deletable(session, game, call->error))
        return false;
    saved_game_write(game, json_text(call->json, "whole"));
    json_end_text(call->json);
    return text_is_whole(call->json, call->error) &&
           end_or_fail(call, begin(call) && library_delete(library_to_change(session), game->id,
                                                           session_error(session)));
}

OPERATION(undelete) {
    Error *error = session_error(call->session);
    SavedGame game;
    return end_or_fail(call,
                       begin(call) && saved_game_read(argument(call, "whole"), &game, error) &&
                           take_in(library_to_change(call->session), &game, &(Intake){0}, error));
}

OPERATION(import) {
    Text *device = json_text(call->json, "device");
    return end_with_reply(
        call, begin(call) && import_file(call->session, call->bytes, call->length, true, device));
}

/* Tries an import and takes it back, to learn which game's screen it opens, if any. */
OPERATION(identify) {
    Session *session = call->session;
    if (opens_no_game(call->bytes, call->length)) {
        json_string(call->json, "game", NULL);
        return true;
    }
    bool begun = begin(call);
    drop_question(session); /* so that any question is the import's own */
    if (!begun || !import_file(session, call->bytes, call->length, true, NULL))
        return end_or_fail(call, false);
    /* A puzzle from a link opens once it has been graded or made. */
    const Game *game = open_question(session) ? open_question(session)->rules.game : NULL;
    if (has_event(session, EVENT_ARRIVED))
        game = open_rules(session)->game;
    json_string(call->json, "game", game ? game->id : NULL);
    session_end(session, false);
    return true;
}

OPERATION(backup) {
    backup_write(session_library(call->session), argument(call, "device"),
                 json_text(call->json, "backup"));
    return true;
}
