/* The text as each thing that storage or a file may hold: a game, a tab state, a backup, what was
 * set aside, and format 1's tables. Whatever is accepted must then be playable. */
#include "fuzz.h"
#include "play/returning.h"
#include "store/format_1.h"
#include "store/import.h"
#include "store/tab_state_text.h"

static void try_commands(Controller *controller) {
    static const char *const lines[] = {"status", "redo", "hint", "undo", "new", "games", "back"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        do_some_jobs(controller);
        controller_type(controller, lines[i]);
    }
}

static void try_tab_state(Controller *controller, const char *text) {
    TabState tab;
    Error error;
    if (!tab_state_read(text, &tab, &error))
        return;
    REQUIRE(controller_begin(controller));
    REQUIRE(controller_end(controller, return_to(controller->session, &tab)));
    try_commands(controller);
}

void fuzz(char *text, size_t length) {
    Controller *controller = start_controller(game_at(0));
    Session *session = controller->session;
    Text out = {0};
    if (controller_end(controller, controller_begin(controller) &&
                                       import_file(session, text, length, true, &out)))
        try_commands(controller);
    try_tab_state(controller, text);
    text_clear(&out);
    if (controller_end(controller, controller_begin(controller) &&
                                       migrate_tables(library_to_change(session), text, 1, &out,
                                                      session_error(session))))
        try_tab_state(controller, text_chars(&out));
    text_free(&out);
    require_valid_end(controller);
}
