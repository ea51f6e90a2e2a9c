/* More is short, and all that it offers works. */
#include "support.h"

#include "view/page.h"

enum { MOST_ITEMS = 60 };

/* The lines that its buttons run. `things` counts what shows before any fold is opened. */
static int read_menu(const Controller *controller, ShortString *lines, int *things) {
    Text json = {0};
    write_menu(session_of(controller), &json);
    const char *folds = strstr(strstr(json.chars, "\"title\"") + 1, "\"title\"");
    int count = 0;
    *things = 0;
    for (const char *at = folds; at; at = strstr(at + 1, "\"title\""))
        ++*things;
    for (const char *at = json.chars; (at = strstr(at, "\"command\":\""));) {
        at += strlen("\"command\":\"");
        *things += at < folds;
        if (*at != '@' && *at != '#')
            lines[count++] = short_from(at, strcspn(at, "\""));
    }
    text_free(&json);
    return count;
}

TEST(it_has_eight_things_at_most_and_none_is_refused) {
    Random random = {1};
    for (int game = 0; game_at(game); game++) {
        Controller *controller =
            controller_for(game_at(game)->id, quick_options(game_at(game)), "easy");
        /* The menu leads back to the usual board, which may be slow. */
        int steps = *quick_options(game_at(game)) ? 60 : 400;
        for (int step = 0; step < steps; step++) {
            ShortString lines[MOST_ITEMS];
            int things;
            int count = read_menu(controller, lines, &things);
            assert_in_range(things, 4, 8);
            uint32_t dice = random_below(&random, 10);
            if (dice < 3 && position_of(controller)->outcome == ONGOING) {
                type_place(controller,
                           random_move(rules_of(controller), position_of(controller), &random));
            } else if (dice < 5) {
                type(controller, dice == 3 ? "undo" : "back");
            } else {
                ShortString line = lines[random_below(&random, (uint32_t)count)];
                Rules usual = rules_preset(game_at(game));
                /* Only a search can tell whether a board of one's own holds a puzzle. */
                bool may_fail =
                    same(line.chars, "puzzle") && !rules_equal(rules_of(controller), &usual);
                const char *reply = type(controller, line.chars);
                if ((controller->refused && !may_fail) || find_event(EVENT_NOTHING_TO_ADVISE))
                    assert_string_equal(reply, line.chars);
            }
        }
        controller_free(controller);
    }
}

MAIN(RUN(it_has_eight_things_at_most_and_none_is_refused))
