/* Operations for the sheets, help and Your games. */
#include "boundary.h"
#include "core/json.h"
#include "core/registry.h"
#include "store/backup.h"
#include "store/exchange.h"
#include "store/import.h"
#include "store/kept_text.h"
#include "view/catalogue.h"
#include "view/choices.h"
#include "view/library.h"
#include "view/menu.h"
#include "words/live.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static bool help(Conversation *talk, Argument argument, Text *json, Error *error) {
    const Game *game;
    if (!find_game(argument.chars, &game, error))
        return false;
    write_help(game, json);
    return true;
}

static bool menu(Conversation *talk, Argument argument, Text *json, Error *error) {
    write_menu(&talk->session, json);
    return true;
}

static bool choices(Conversation *talk, Argument argument, Text *json, Error *error) {
    write_choices(&talk->session, json);
    return true;
}

static bool share(Conversation *talk, Argument argument, Text *json, Error *error) {
    write_shared(&talk->session, json);
    return true;
}

static bool offer(Conversation *talk, Argument argument, Text *json, Error *error) {
    return end_with_reply(talk, conversation_begin(talk) && offer_game(&talk->session), json);
}

static bool import(Conversation *talk, Argument argument, Text *json, Error *error) {
    Text device = {0};
    bool imported = conversation_begin(talk) &&
                    import_file(&talk->session, argument.chars, argument.length, true, &device);
    json_take_text(json, "device", &device);
    return end_with_reply(talk, imported, json);
}

/* Tries an import and takes it back, to learn which game's screen it opens, if any. */
static bool identify(Conversation *talk, Argument argument, Text *json, Error *error) {
    Session *session = &talk->session;
    if (opens_no_game(argument.chars, argument.length)) {
        json_string(json, "game", NULL);
        return true;
    }
    Text device = {0};
    bool begun = conversation_begin(talk);
    session->state.question.then = NULL; /* so that any question is the import's own */
    bool imported = begun && import_file(session, argument.chars, argument.length, true, &device);
    text_free(&device);
    if (!imported)
        return end_or_fail(talk, false, error);
    /* A puzzle from a link opens once it has been graded or made. */
    const Question *question = &session->state.question;
    const Game *game = question->then ? question->job.rules.game : NULL;
    for (int i = 0; i < session->event_count; i++)
        if (session->events[i].kind == EVENT_ARRIVED)
            game = open_rules(session)->game;
    json_string(json, "game", game ? game->id : NULL);
    session_end(session, false);
    return true;
}

static bool file(Conversation *talk, Argument argument, Text *json, Error *error) {
    const Kept *game = find_named(talk, argument.chars, error);
    if (game)
        write_file(game, json);
    return game;
}

/* Gives what `undelete` needs. */
static bool delete_game(Conversation *talk, Argument argument, Text *json, Error *error) {
    Session *session = &talk->session;
    const Kept *game = find_named(talk, argument.chars, error);
    if (!game)
        return false;
    if (!check_deletable(session, game, error))
        return false;
    Text whole = {0};
    kept_write(game, &whole);
    json_take_text(json, "whole", &whole);
    return text_is_whole(json, error) &&
           end_or_fail(talk,
                       conversation_begin(talk) &&
                           library_delete(&session->library, game->id, &session->error),
                       error);
}

static bool undelete(Conversation *talk, Argument argument, Text *json, Error *error) {
    Session *session = &talk->session;
    Kept game;
    return end_or_fail(talk,
                       conversation_begin(talk) &&
                           kept_read(argument.chars, &game, &session->error) &&
                           take_in(&session->library, &game, &(Intake){0}, &session->error),
                       error);
}

static bool backup(Conversation *talk, Argument argument, Text *json, Error *error) {
    Text text = {0};
    backup_write(&talk->session.library, argument.chars, &text);
    json_take_text(json, "backup", &text);
    return true;
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation extra_operations[] = {
    {"help", help},          {"menu", menu},         {"choices", choices},   {"share", share},
    {"offer", offer},        {"import", import},     {"identify", identify}, {"file", file},
    {"delete", delete_game}, {"undelete", undelete}, {"backup", backup},     {0},
};
