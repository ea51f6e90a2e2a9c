/* Every command, and all that the page asks for, on the boards that have least to them. A division
 * by a count or a look at a first place goes wrong here, and the sanitizers stop the test. */
#include "support.h"

#include "play/commands.h"
#include "store/entries.h"
#include "store/tab_state_text.h"
#include "view/board.h"
#include "view/page.h"

static const char *const records[] = {
    "game: switching\nedges: none\npoints: s t",
    "game: switching\nedges: s-a b-t",
    "game: switching\nedges: s-t",
    "game: switching\nedges: s-t\n\ns-t",
    "game: switching\nedges: s-t s-t\nsetup-blue: s-t",
    "game: crossways\nsize: 2\nresigned: red",
    "game: tic-tac-toe\nboard: xox/xoo/ox.",
};

static const char *const openings[] = {"status",      "setup",  "watch", "proof",
                                       "proof small", "review", "resign"};

static const char *const with_arguments[] = {
    "goto 0",     "try 1",       "look s",      "row 1",       "values on",
    "trees 2",    "proof small", "proof duals", "review last", "level perfect",
    "first blue", "route blue",  "hint move",   "s-t"};

static void assert_readable(void *library, const char *key, const char *value) {
    static BoardCache boards;
    assert_true(load_entry(library, key, value, &boards, &error));
}

static void assert_can_be_reloaded(Controller *controller) {
    Text text = {0};
    TabState tab;
    Library library = {0};
    tab_state_write(&session_of(controller)->state.tab, &text);
    assert_true(tab_state_read(text.chars, &tab, &error));
    assert_true(list_entries(library_of(controller), assert_readable, &library, &error));
    tab_state_free(&tab);
    library_free(&library);
    text_free(&text);
}

static void try_line(const char *record, const char *opening, const char *line) {
    Controller *controller = controller_for("crossways", "", "medium");
    Text json = {0};
    load(controller, record);
    assert_false(controller->refused);
    type(controller, opening);
    assert_true(*type(controller, line));
    write_view(session_of(controller), &json);
    write_changes_to_draw(session_of(controller), &(Drawn){0}, &json);
    write_menu(session_of(controller), &json);
    write_choices(session_of(controller), &json);
    assert_false(json.failed);
    offered_link(controller);
    assert_can_be_reloaded(controller);
    text_free(&json);
    controller_free(controller);
}

TEST(every_command_has_an_answer) {
    for (int i = 0; i < COUNT_OF(records) * COUNT_OF(openings); i++) {
        const char *record = records[i / COUNT_OF(openings)];
        const char *opening = openings[i % COUNT_OF(openings)];
        /* Puzzles are slow to make, and are on boards of their own. */
        for (int command = 0; command_at(command); command++)
            if (!is_listed("puzzle daily", command_at(command)->name))
                try_line(record, opening, command_at(command)->name);
        for (int line = 0; line < COUNT_OF(with_arguments); line++)
            try_line(record, opening, with_arguments[line]);
    }
}

MAIN(RUN(every_command_has_an_answer))
