/* Modes stack and outlast a reload, and a change's events are whole. */
#include "support.h"

#include "play/commands.h"
#include "play/returning.h"
#include "store/tab_state_text.h"

static const char *panel_of(const Controller *controller) {
    const char *kind = session_display(session_of(controller)).kind;
    return kind ? kind : "";
}

/* Whoever starts can win, so a loss from the start has a slip in it. */
static Controller *lose_to_perfect(void) {
    Controller *controller = controller_for("crossways", "size 3", "perfect");
    Move moves[MAX_PLACES];
    while (legal_moves(rules_of(controller), position_of(controller), moves) > 0)
        type_place(controller, moves[0]);
    assert_int_equal(game_of(controller)->outcome, 1);
    return controller;
}

TEST(closing_a_proof_goes_back_to_the_mode_beneath_it) {
    Controller *controller = lose_to_perfect();
    play(controller, "goto 1; proof; proof duals; proof; cut");
    assert_string_equal(panel_of(controller), "proof");
    expect(controller, "close", EVENT_CLOSED);
    assert_string_equal(panel_of(controller), "review");
    play(controller, "try; proof; close");
    assert_string_equal(panel_of(controller), "try");
    expect_refusal(controller, "values", REFUSED_SPOILER);
    play(controller, "close");
    assert_string_equal(panel_of(controller), "");
    expect_refusal(controller, "close", REFUSED_NOTHING_TO_CLOSE);
    controller_free(controller);
}

TEST(moving_the_cursor_ends_every_mode_but_the_review) {
    Controller *controller = lose_to_perfect();
    play(controller, "try; proof; goto 2");
    assert_string_equal(panel_of(controller), "review");
    assert_null(mode_at(session_of(controller), 1));
    assert_null(session_tab(session_of(controller))->mode);
    controller_free(controller);
}

TEST(the_modes_that_release_1_0_stored_are_turned_on_again) {
    static const struct {
        const char *stored;
        const Mode *mode;
    } cases[] = {{"trying: 1", &retry_mode}, {"proof: 1", &trees_mode}, {"proof: 2", &duals_mode}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Controller *controller = lose_to_perfect();
        Text written = {0};
        Text stored = {0};
        TabState tab;
        play(controller, "goto 2");
        tab_state_write(session_tab(session_of(controller)), &written);
        text_addf(&stored, "%s\n%s", cases[i].stored, written.chars);
        assert_true(tab_state_read(stored.chars, &tab, &error));
        assert_true(controller_end(controller, controller_begin(controller) &&
                                                   return_to(session_of(controller), &tab)));
        do_job(controller);
        assert_ptr_equal(mode_at(session_of(controller), 0), cases[i].mode);
        assert_ptr_equal(session_tab(session_of(controller))->mode, cases[i].mode);
        text_free(&written);
        text_free(&stored);
        controller_free(controller);
    }
}

TEST(no_event_and_no_aside_is_dropped) {
    enum { MANY = 100 };
    Controller *controller = controller_for("crossways", "", "human");
    assert_true(controller_begin(controller));
    for (int i = 0; i < MANY; i++) {
        announce(session_of(controller), EVENT_CANCELLED);
        announce(session_of(controller), EVENT_TUTORIAL_OFFERED);
    }
    assert_true(controller_end(controller, true));
    int asides = 0;
    for (size_t at = 1; at < controller->reply.text.length; at++)
        asides += is_aside(&controller->reply, at) && !is_aside(&controller->reply, at - 1);
    assert_int_equal(asides, MANY);
    controller_free(controller);
}

TEST(an_event_is_worded_as_things_stood_when_it_happened) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    ShortString before = short_printf("%s", type(controller, "moves"));
    assert_true(controller_end(controller, controller_begin(controller) &&
                                               run_line(session_of(controller), "moves") &&
                                               run_line(session_of(controller), "b2")));
    assert_true(starts_with(controller_reply(controller), before.chars));
    controller_free(controller);
}

MAIN(RUN(closing_a_proof_goes_back_to_the_mode_beneath_it),
     RUN(moving_the_cursor_ends_every_mode_but_the_review),
     RUN(the_modes_that_release_1_0_stored_are_turned_on_again),
     RUN(no_event_and_no_aside_is_dropped),
     RUN(an_event_is_worded_as_things_stood_when_it_happened))
