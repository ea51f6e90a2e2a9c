/* Operations that only describe things, each for one part of the page. */
#include "boundary.h"
#include "core/registry.h"
#include "view/catalogue.h"
#include "view/choices.h"
#include "view/drawn.h"
#include "view/library.h"
#include "view/menu.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static Drawn drawn;

static bool catalogue(Conversation *talk, Argument argument, Text *json, Error *error) {
    write_catalogue(json);
    return true;
}

static bool help(Conversation *talk, Argument argument, Text *json, Error *error) {
    const Game *game;
    if (!find_game(argument.chars, &game, error))
        return false;
    write_help(game, json);
    return true;
}

/* With any argument, the page has lost what it was sent, and needs it all. */
static bool draw(Conversation *talk, Argument argument, Text *json, Error *error) {
    if (argument.length > 0)
        drawn.rules.game = NULL;
    write_changes_to_draw(&talk->session, &drawn, json);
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

static bool printout(Conversation *talk, Argument argument, Text *json, Error *error) {
    write_printout(&talk->session, json);
    return true;
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation showing_operations[] = {
    {"catalogue", catalogue}, {"help", help},   {"draw", draw},         {"menu", menu},
    {"choices", choices},     {"share", share}, {"printout", printout}, {0},
};
