/* Trying a review's mistakes again. */
#include "device.h"

#include "play/scene.h"

static Controller *lost_moving_second(void) {
    Controller *controller = controller_for("crossways", "", "perfect");
    host_of(controller)->review_work = USUAL_WORK;
    play(controller, "first blue");
    play_as_level(controller, "medium", 1);
    return controller;
}

static int costly_ply(const Review *review) {
    int ply = 0;
    while (verdict_at(review, ply) != COSTLY)
        assert_true(++ply < review->count);
    return ply;
}

TEST(a_game_that_was_lost_from_the_start_gets_practical_advice) {
    Controller *controller = lost_moving_second();
    char *said = strdup(play(controller, "review"));
    const Review *review = known_review(session_of(controller));
    assert_int_equal(review->slip_count, 0);
    assert_true(is_retrying(controller));
    play(controller, short_printf("goto %d", costly_ply(review)).chars);
    assert_int_equal(count_marked(controller, MARK_HINT), 1);
    assert_int_equal(count_marked(controller, MARK_PLAYED), 1);
    Controller *again = lost_moving_second();
    assert_true(controller_type(again, "review"));
    expect_only(again, "cancel", EVENT_CANCELLED);
    assert_string_equal(play(again, "review"), said);
    free(said);
    controller_free(again);
    controller_free(controller);
}

TEST(a_costly_move_is_tried_again_against_the_playouts) {
    Controller *controller = lost_moving_second();
    play(controller, "review");
    const Review *review = known_review(session_of(controller));
    int ply = costly_ply(review);
    expect(controller, short_printf("try %d", ply + 1).chars, EVENT_TRY);
    Move better = review->better[ply].move;
    type_place(controller, history_of(controller)->moves[ply]);
    assert_events(REFUSED_SAME_MISTAKE);
    expect(controller, "e5-e6", EVENT_WRONG_TRY);
    play(controller, "hint; hint");
    assert_int_equal(overlay_of(controller)->hint.move, better);
    type_place(controller, better);
    assert_events(EVENT_TRY_SUCCEEDED);
    assert_int_equal(count_games(controller), 1);
    expect(controller, "play", EVENT_BRANCHED);
    assert_int_equal(history_of(controller)->moves[plies_of(controller) - 2], better);
    controller_free(controller);
}

static void try_every_move(Controller *controller) {
    const Session *session = session_of(controller);
    const Rules *rules = open_rules(session);
    int ply = shown_plies(session);
    Position position = *position_of(controller);
    Valuation valuation = valuation_of(rules, &position);
    assert_int_equal(count_marked(controller, MARK_HINT | MARK_WAY), 0);
    expect_refusal(controller, "values", REFUSED_SPOILER);
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, &position, move) || move == open_history(session)->moves[ply])
            continue;
        const char *said = type_place(controller, move);
        assert_events(value_of(valuation.of[move]) == value_of(valuation.position)
                          ? EVENT_TRY_SUCCEEDED
                          : EVENT_WRONG_TRY);
        for (Move good = 0; good < rules->places && keeps_secret(session); good++)
            if (is_legal(rules, &position, good) &&
                good != find_event(EVENT_WRONG_TRY)->answer->trial.reply &&
                value_of(valuation.of[good]) == value_of(valuation.position))
                assert_lacks(said, move_name(rules, good, session_perspective(session)).chars);
        play(controller, short_printf("try %d", ply + 1).chars);
    }
}

TEST(each_slip_is_a_puzzle_that_outlasts_a_reload_and_changes_no_game) {
    int tried = 0;
    for (int trial = 0; trial < 8; trial++) {
        static Device device;
        Rules rules = rules_preset(game_at(trial % 2));
        device_open(&device, &rules);
        play(device.tabs[0], "level easy");
        host_of(device.tabs[0])->review_work = 0;
        play_as_level(device.tabs[0], "easy", trial);
        char *before = strdup(exported(device.tabs[0]));
        for (type(device.tabs[0], "try"); is_retrying(device.tabs[0]); tried++) {
            device_sync(&device, 0);
            device_reload(&device, 0);
            try_every_move(device.tabs[0]);
            play(device.tabs[0], "next");
        }
        assert_string_equal(exported(device.tabs[0]), before);
        assert_int_equal(count_games(device.tabs[0]), 1);
        free(before);
        device_close(&device);
    }
    assert_true(tried > 8);
}

TEST(only_the_move_that_was_found_is_played_out_and_back_leaves_a_try) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    expect(controller, "b2; b1; a1; c3; a3; a2; c1; try; a1", EVENT_TRY_SUCCEEDED);
    assert_int_equal(expect(controller, "a2", EVENT_WRONG_TRY)->move,
                     move_named(rules_of(controller), position_of(controller), "a2"));
    assert_int_equal(count_games(controller), 1);
    expect(controller, "back", EVENT_CLOSED);
    assert_false(is_looking_back(session_of(controller)));
    assert_int_equal(expect(controller, "try; a1; play it out", EVENT_BRANCHED)->number, 1);
    controller_free(controller);
}

MAIN(RUN(a_game_that_was_lost_from_the_start_gets_practical_advice),
     RUN(a_costly_move_is_tried_again_against_the_playouts),
     RUN(each_slip_is_a_puzzle_that_outlasts_a_reload_and_changes_no_game),
     RUN(only_the_move_that_was_found_is_played_out_and_back_leaves_a_try))
