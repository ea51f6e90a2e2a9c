/* Operations for the dialogs, help and Your games. */
#include "boundary.h"
#include "core/json.h"
#include "core/registry.h"
#include "play/asking.h"
#include "store/backup.h"
#include "store/exchange.h"
#include "store/import.h"
#include "store/saved_game_text.h"
#include "view/catalogue.h"
#include "view/choices.h"
#include "view/library.h"
#include "view/menu.h"
#include "words/live.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static bool help(Controller *controller, Argument argument, Text *json, Error *error) {
    const Game *game;
    if (!find_game(argument.chars, &game, error))
        return false;
    write_help(game, json);
    return true;
}

static bool menu(Controller *controller, Argument argument, Text *json, Error *error) {
    write_menu(controller->session, json);
    return true;
}

static bool choices(Controller *controller, Argument argument, Text *json, Error *error) {
    write_choices(controller->session, json);
    return true;
}

static bool share(Controller *controller, Argument argument, Text *json, Error *error) {
    write_shared(controller->session, json);
    return true;
}

static bool offer(Controller *controller, Argument argument, Text *json, Error *error) {
    return end_with_reply(controller,
                          controller_begin(controller) && offer_game(controller->session), json);
}

static bool import(Controller *controller, Argument argument, Text *json, Error *error) {
    Text device = {0};
    bool imported = controller_begin(controller) && import_file(controller->session, argument.chars,
                                                                argument.length, true, &device);
    json_take_text(json, "device", &device);
    return end_with_reply(controller, imported, json);
}

/* Tries an import and takes it back, to learn which game's screen it opens, if any. */
static bool identify(Controller *controller, Argument argument, Text *json, Error *error) {
    Session *session = controller->session;
    if (opens_no_game(argument.chars, argument.length)) {
        json_string(json, "game", NULL);
        return true;
    }
    Text device = {0};
    bool begun = controller_begin(controller);
    drop_question(session); /* so that any question is the import's own */
    bool imported = begun && import_file(session, argument.chars, argument.length, true, &device);
    text_free(&device);
    if (!imported)
        return end_or_fail(controller, false, error);
    /* A puzzle from a link opens once it has been graded or made. */
    const Game *game = open_question(session) ? open_question(session)->rules.game : NULL;
    if (has_event(session, EVENT_ARRIVED))
        game = open_rules(session)->game;
    json_string(json, "game", game ? game->id : NULL);
    session_end(session, false);
    return true;
}

static bool file(Controller *controller, Argument argument, Text *json, Error *error) {
    const SavedGame *game = find_named(controller, argument.chars, error);
    if (game)
        write_file(game, json);
    return game;
}

/* Gives what `undelete` needs. */
static bool delete_game(Controller *controller, Argument argument, Text *json, Error *error) {
    Session *session = controller->session;
    const SavedGame *game = find_named(controller, argument.chars, error);
    if (!game)
        return false;
    if (!check_deletable(session, game, error))
        return false;
    Text whole = {0};
    saved_game_write(game, &whole);
    json_take_text(json, "whole", &whole);
    return text_is_whole(json, error) &&
           end_or_fail(
               controller,
               controller_begin(controller) &&
                   library_delete(library_to_change(session), game->id, session_error(session)),
               error);
}

static bool undelete(Controller *controller, Argument argument, Text *json, Error *error) {
    Session *session = controller->session;
    SavedGame game;
    return end_or_fail(
        controller,
        controller_begin(controller) &&
            saved_game_read(argument.chars, &game, session_error(session)) &&
            take_in(library_to_change(session), &game, &(Intake){0}, session_error(session)),
        error);
}

static bool backup(Controller *controller, Argument argument, Text *json, Error *error) {
    Text text = {0};
    backup_write(session_library(controller->session), argument.chars, &text);
    json_take_text(json, "backup", &text);
    return true;
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation extra_operations[] = {
    {"help", help},          {"menu", menu},         {"choices", choices},   {"share", share},
    {"offer", offer},        {"import", import},     {"identify", identify}, {"file", file},
    {"delete", delete_game}, {"undelete", undelete}, {"backup", backup},     {0},
};
