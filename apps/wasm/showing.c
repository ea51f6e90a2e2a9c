/* Operations that only describe things, each for one part of the page. */
#include "boundary.h"
#include "view/catalogue.h"
#include "view/drawn.h"
#include "view/library.h"
#include "view/progress.h"

/* An operation need not use all that it is given. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static Drawn drawn;

static bool progress(Controller *controller, Argument argument, Text *json, Error *error) {
    write_progress(controller->session, json);
    return true;
}

static bool catalogue(Controller *controller, Argument argument, Text *json, Error *error) {
    write_catalogue(json);
    return true;
}

/* With any argument, the page has lost what it was sent, and needs it all. */
static bool draw(Controller *controller, Argument argument, Text *json, Error *error) {
    if (argument.length > 0)
        drawn.rules.game = NULL;
    write_changes_to_draw(controller->session, &drawn, json);
    return true;
}

static bool printout(Controller *controller, Argument argument, Text *json, Error *error) {
    write_printout(controller->session, json);
    return true;
}

// NOLINTEND(misc-unused-parameters)

const NamedOperation showing_operations[] = {
    {"catalogue", catalogue}, {"progress", progress}, {"draw", draw}, {"printout", printout}, {0},
};
