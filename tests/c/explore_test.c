/* Exploring: its ideas, what it leaves alone, and where it is not allowed. */
#include "device.h"

static const Ideas *ideas_of(const Controller *controller) {
    return &session_tab(session_of(controller))->ideas;
}

static bool is_exploring(const Controller *controller) {
    return mode_at(session_of(controller), 0) == &explore_mode;
}

/* The moves on the board. */
static const char *explored(const Controller *controller) {
    SavedGame game = *game_of(controller);
    game.record.history = *side_line(session_of(controller));
    return moves_of(&game);
}

TEST(moves_for_both_sides_change_no_game_and_are_ranked) {
    Controller *controller = controller_for("crossways", "size 3", "medium");
    expect_only(controller, "explore", EVENT_EXPLORING, EVENT_RANKED);
    assert_int_equal(count_marked(controller, MARK_BEST), 3);
    expect_only(controller, "a1-a2; b1-b2", EVENT_MOVED, EVENT_RANKED);
    assert_int_equal(count_owned(rules_of(controller), board_position(session_of(controller)), 1),
                     1);
    expect(controller, "close", EVENT_CLOSED, EVENT_TURN);
    assert_int_equal(history_of(controller)->count, 0);
    assert_int_equal(count_games(controller), 0);
    controller_free(controller);
}

TEST(a_different_move_starts_an_idea_and_a_known_one_follows_its_line) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    play(controller, "b2; explore; a1; c3; undo; c1; b1");
    assert_int_equal(ideas_of(controller)->count, 2);
    play(controller, "explore next");
    assert_string_equal(explored(controller), "b2");
    expect_refusal(controller, "redo", REFUSED_IDEA_ENDS);
    play(controller, "explore next");
    assert_string_equal(explored(controller), "b2 a1 c3");
    play(controller, "undo; undo; undo");
    expect_refusal(controller, "undo", REFUSED_AT_START);
    play(controller, "b2; a1; c1; redo");
    assert_string_equal(explored(controller), "b2 a1 c1 b1");
    assert_int_equal(ideas_of(controller)->count, 2);
    expect_refusal(controller, "explore idea 3", REFUSED_NO_SUCH_IDEA);

    play(controller, "close; explore idea 1");
    assert_string_equal(explored(controller), "b2 a1 c3");
    play(controller, "new; explore");
    assert_int_equal(ideas_of(controller)->count, 0);
    controller_free(controller);
}

TEST(the_oldest_idea_makes_room) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    play(controller, "explore; a1; undo; a2; undo; a3; undo; b1; undo; b2; undo; b3; undo; c1");
    play(controller, "undo; c2; undo; c3; a1; undo; a2");
    assert_int_equal(ideas_of(controller)->count, MOST_IDEAS);
    assert_string_equal(explored(controller), "c3 a2");
    play(controller, "explore idea 1");
    assert_string_equal(explored(controller), "a2");
    controller_free(controller);
}

TEST(questions_are_about_the_explored_position) {
    Controller *controller = controller_for("tic-tac-toe", "", "easy");
    const Event *hint = expect(controller, "explore; a1; b1; a2; b2; hint move", EVENT_HINT);
    assert_string_equal(move_id(rules_of(controller), 0, hint->hint.move).chars, "a3");
    play(controller, "threats");
    assert_int_equal(count_marked(controller, MARK_WAY), 2);
    expect(controller, "a3; values", EVENT_NOTHING_TO_ADVISE);
    expect_refusal(controller, "c3", REFUSED_IDEA_DECIDED);
    expect_refusal(controller, "play", REFUSED_IDEA_DECIDED);
    assert_score(controller, NO_SCORE);
    controller_free(controller);
}

TEST(the_computer_waits_until_it_is_closed) {
    Controller *controller = controller_for("tic-tac-toe", "", "easy");
    assert_true(controller_type(controller, "b2"));
    play(controller, "explore; a1; c3");
    assert_int_equal(history_of(controller)->count, 1);
    expect(controller, "close", EVENT_CLOSED, EVENT_MOVED);
    assert_int_equal(history_of(controller)->count, 2);
    controller_free(controller);
}

TEST(it_is_help_in_an_unfinished_game_and_not_in_a_finished_one) {
    Controller *controller = controller_for("crossways", "size 3", "easy");
    play(controller, "a1-a2; explore; close");
    assert_true(game_of(controller)->helped);
    play(controller, "new; resign; explore; close");
    assert_false(game_of(controller)->helped);
    controller_free(controller);
}

TEST(reaching_another_games_position_helps_that_game) {
    Controller *controller = controller_for("tic-tac-toe", "", "easy");
    play(controller, "b2");
    GameId waiting = game_of(controller)->id;
    ShortString reply = move_id(rules_of(controller), 1, history_of(controller)->moves[1]);
    play(controller, "first x; explore; b2");
    assert_false(library_find(library_of(controller), waiting)->helped);
    play(controller, reply.chars);
    assert_true(library_find(library_of(controller), waiting)->helped);
    controller_free(controller);
}

TEST(playing_on_makes_an_uncounted_game_against_the_same_opponent) {
    Controller *controller = controller_for("tic-tac-toe", "", "easy");
    play(controller, "b2");
    GameId first = game_of(controller)->id;
    expect(controller, "explore; play", EVENT_CLOSED);
    assert_true(id_equal(game_of(controller)->id, first));
    expect(controller, "explore; undo; undo; a1; play", EVENT_BRANCHED, EVENT_MOVED);
    assert_false(is_exploring(controller));
    assert_seats(controller, "you easy");
    assert_true(game_of(controller)->uncounted && starts_with(moves_of(game_of(controller)), "a1"));
    play(controller, "back");
    assert_true(starts_with(moves_of(game_of(controller)), "b2"));
    controller_free(controller);
}

TEST(a_review_is_explored_on_either_sides_turn_and_is_still_there_afterwards) {
    Controller *controller = controller_for("crossways", "size 3", "medium");
    play(controller, "a1-a2; resign; goto 1");
    const Mode *review = mode_at(session_of(controller), 0);
    expect(controller, "explore a2 up", EVENT_EXPLORING, EVENT_MOVED, EVENT_RANKED);
    assert_int_equal(find_event(EVENT_MOVED)->side, 1);
    play(controller, "close");
    assert_ptr_equal(mode_at(session_of(controller), 0), review);
    assert_int_equal(plies_of(controller), 1);
    assert_int_equal(count_games(controller), 1);
    controller_free(controller);
}

TEST(it_spoils_no_puzzle) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "puzzle easy 1");
    expect_refusal(controller, "explore", REFUSED_SPOILER);
    expect_refusal(controller, "explore a1-a2", REFUSED_SPOILER);
    controller_free(controller);
}

TEST(a_setup_a_lesson_and_a_watched_game_lead_to_an_ordinary_one) {
    static const char *const visits[] = {"setup", "lesson 1", "tutorial", "watch"};
    for (int i = 0; i < COUNT_OF(visits); i++) {
        Controller *controller = controller_for("crossways", "", "hard");
        play(controller, visits[i]);
        play(controller, "explore b1-b2; status; hint; play");
        assert_true(game_of(controller)->activity->is_game && game_of(controller)->uncounted);
        assert_int_equal(count_people(game_of(controller)), 1);
        controller_free(controller);
    }
}

TEST(an_edit_forgets_ideas_whose_edges_it_may_have_renumbered) {
    Controller *controller = controller_for("switching", "", "human");
    play(controller, "setup; explore s-a; close; explore");
    assert_int_equal(ideas_of(controller)->count, 1);
    play(controller, "erase a; explore");
    assert_int_equal(ideas_of(controller)->count, 0);
    controller_free(controller);
}

TEST(an_idea_is_not_spoken_of_as_if_it_were_the_game) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    assert_lacks(play(controller, "explore; a1; b1; a2; b2; a3; hint"), "Review");
    assert_contains(play(controller, "close; setup; status"), "X moves first");
    assert_contains(play(controller, "explore b2; status"), "O's turn");
    controller_free(controller);
}

TEST(ideas_outlast_a_reload_and_a_move_in_another_tab) {
    static Device device;
    Rules rules = rules_for("tic-tac-toe", "");
    device_open(&device, &rules);
    play(device.tabs[0], "level human; b2; explore; a1; undo; c1; a3; undo");
    device_sync(&device, 0);
    device_reload(&device, 0);
    assert_string_equal(explored(device.tabs[0]), "b2 c1");
    assert_int_equal(ideas_of(device.tabs[0])->count, 2);

    play(device.tabs[1], "open 1; b1");
    device_sync(&device, 1);
    assert_false(is_exploring(device.tabs[0]));
    play(device.tabs[0], "explore idea 2");
    assert_string_equal(explored(device.tabs[0]), "b2 c1 a3");
    device_close(&device);
}

MAIN(RUN(moves_for_both_sides_change_no_game_and_are_ranked),
     RUN(a_different_move_starts_an_idea_and_a_known_one_follows_its_line),
     RUN(the_oldest_idea_makes_room), RUN(questions_are_about_the_explored_position),
     RUN(the_computer_waits_until_it_is_closed),
     RUN(it_is_help_in_an_unfinished_game_and_not_in_a_finished_one),
     RUN(reaching_another_games_position_helps_that_game),
     RUN(playing_on_makes_an_uncounted_game_against_the_same_opponent),
     RUN(a_review_is_explored_on_either_sides_turn_and_is_still_there_afterwards),
     RUN(it_spoils_no_puzzle), RUN(a_setup_a_lesson_and_a_watched_game_lead_to_an_ordinary_one),
     RUN(an_edit_forgets_ideas_whose_edges_it_may_have_renumbered),
     RUN(an_idea_is_not_spoken_of_as_if_it_were_the_game),
     RUN(ideas_outlast_a_reload_and_a_move_in_another_tab))
