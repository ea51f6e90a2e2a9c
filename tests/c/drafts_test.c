/* Undo and redo, in each editor. */
#include "support.h"

TEST(each_editor_redoes_what_it_undid_until_the_next_change) {
    const char *edits[][4] = {{"switching", "s-t", "point q 5 5", "erase s-a"},
                              {"crossways", "c3-c4", "blue a1-b1", "b2-c2"},
                              {"tic-tac-toe", "b2", "line 2", "o a1"}};
    for (int game = 0; game < COUNT_OF(edits); game++) {
        Controller *controller = controller_for(edits[game][0], "", "human");
        Rules forms[4];
        for (int i = 0; i < 4; i++) {
            play(controller, i ? edits[game][i] : "setup");
            forms[i] = *rules_of(controller);
        }
        expect_refusal(controller, "redo", REFUSED_NOTHING_TO_REDO);
        for (int step = 1; step <= 6; step++) {
            play(controller, step <= 3 ? "undo" : "redo");
            assert_true(rules_equal(rules_of(controller), &forms[abs(3 - step)]));
        }
        play(controller, short_printf("undo; undo; %s", edits[game][3]).chars);
        expect_refusal(controller, "redo", REFUSED_NOTHING_TO_REDO);
        controller_free(controller);
    }
}

TEST(the_last_hundred_changes_can_be_undone_and_redone) {
    Controller *controller = controller_for("switching", "", "human");
    const Rules *rules = rules_of(controller);
    play(controller, "setup");
    int places = rules->places;
    for (int i = 0; i < 130; i++)
        play(controller, "s-t");
    for (int i = 0; i < 100; i++)
        play(controller, "undo");
    expect_refusal(controller, "undo", REFUSED_NO_EDIT_TO_UNDO);
    assert_int_equal(rules->places, places + 30);
    for (int i = 0; i < 100; i++)
        play(controller, "redo");
    assert_int_equal(rules->places, places + 130);
    controller_free(controller);
}

typedef struct {
    Rules rules;
    Side first;
} Form;

static Form open_form(const Controller *controller) {
    return (Form){*rules_of(controller), history_of(controller)->first};
}

static bool is_open(const Controller *controller, const Form *form) {
    return rules_equal(rules_of(controller), &form->rules) &&
           history_of(controller)->first == form->first;
}

/* The model is a list of the forms that the board has had, and a place in it. */
static void follow_model(const char *game, const char *const *lines, int count, uint64_t seed) {
    enum { STEPS = 60 };
    static Form forms[STEPS + 1];
    Controller *controller = controller_for(game, "", "medium");
    Random random = {seed};
    int at = 0;
    int last = 0;
    play(controller, "setup");
    forms[0] = open_form(controller);
    for (int step = 0; step < STEPS; step++) {
        uint32_t choice = random_below(&random, 10);
        if (choice < 3) {
            type(controller, "undo");
            assert_int_equal(controller->refused, at == 0);
            at -= at > 0;
        } else if (choice < 5) {
            type(controller, "redo");
            assert_int_equal(controller->refused, at == last);
            at += at < last;
        } else {
            GameId id = game_of(controller)->id;
            type(controller, lines[random_below(&random, (uint32_t)count)]);
            if (!is_open(controller, &forms[at]) || !id_equal(id, game_of(controller)->id))
                forms[last = ++at] = open_form(controller);
        }
        assert_true(is_open(controller, &forms[at]));
    }
    controller_free(controller);
}

TEST(undo_and_redo_retrace_any_run_of_changes) {
    const char *network[] = {"s-a",           "a-t",          "erase a",    "point",
                             "clear",         "network cube", "first blue", "first red",
                             "edges s-b b-t", "terminals a t"};
    const char *grid[] = {"a1-a2",  "blue a1-b1", "red b2-b3",  "clear",
                          "size 3", "size 4",     "first blue", "first red"};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        follow_model("switching", network, COUNT_OF(network), seed);
        follow_model("crossways", grid, COUNT_OF(grid), seed);
    }
}

static void choose(Controller *controller, const char *lines) {
    assert_true(controller_choose(controller, lines));
    while (do_job(controller)) {
    }
}

TEST(the_choices_of_one_dialog_are_undone_as_one) {
    Controller *controller = controller_for("switching", "", "medium");
    play(controller, "setup new");
    expect_refusal(controller, "undo", REFUSED_NO_EDIT_TO_UNDO);
    play(controller, "s-t");
    Form drawn = open_form(controller);
    choose(controller, "network cube\nfirst blue");
    play(controller, "undo");
    assert_true(is_open(controller, &drawn));
    controller_free(controller);
}

TEST(clearing_a_bare_board_is_no_change) {
    Controller *controller = controller_for("switching", "", "medium");
    expect(controller, "setup; s-t; clear; clear; undo", EVENT_NETWORK);
    assert_int_equal(rules_of(controller)->places, 22);
    controller_free(controller);
}

TEST(a_setup_that_was_played_is_taken_up_again) {
    Controller *controller = controller_for("switching", "", "medium");
    expect(controller, "setup; s-t; play; setup; undo", EVENT_NETWORK);
    assert_int_equal(rules_of(controller)->places, 21);
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

MAIN(RUN(each_editor_redoes_what_it_undid_until_the_next_change),
     RUN(the_last_hundred_changes_can_be_undone_and_redone),
     RUN(undo_and_redo_retrace_any_run_of_changes),
     RUN(the_choices_of_one_dialog_are_undone_as_one), RUN(clearing_a_bare_board_is_no_change),
     RUN(a_setup_that_was_played_is_taken_up_again))
