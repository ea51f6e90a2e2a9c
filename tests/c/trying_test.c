/* What a review says, and trying its mistakes again. */
#include "device.h"

#include "view/scene.h"

/* Plays as a level until the game ends. */
static void play_as(Controller *controller, const char *level, uint64_t seed) {
    const Session *session = session_of(controller);
    for (Move move; !is_over(session); type_place(controller, move))
        assert_true(choose_move(open_rules(session), &session->state.position,
                                level_named(open_rules(session), level), seed, &cache, &move,
                                &error));
}

static Controller *lost_moving_second(void) {
    Controller *controller = controller_for("crossways", "", "perfect");
    host_of(controller)->review_work = USUAL_WORK;
    play(controller, "first blue");
    play_as(controller, "medium", 1);
    return controller;
}

TEST(a_review_always_says_something_of_the_persons_own_play) {
    const char *findings[] = {"Better was", "was the only move", "never let the",
                              "never had a win"};
    const char *levels[] = {"easy", "medium", "hard"};
    for (int trial = 0; trial < 90; trial++) {
        Controller *controller = controller_for(game_at(trial % 2)->id, "", levels[trial % 3]);
        if (trial / 6 % 2)
            play(controller, "new");
        play_as(controller, levels[trial / 12 % 3], trial);
        const char *said = play(controller, "review all");
        const char *own = strstr(said, ", yours: ");
        int found = 0;
        for (int i = 0; i < COUNT_OF(findings); i++)
            found += strstr(own ? own : said, findings[i]) != NULL;
        assert_true(found > 0 && (own || strstr(said, "You never")));
        controller_free(controller);
    }
}

TEST(a_review_credits_the_only_move_to_win) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    play(controller, "a1; c3; a3; a2; c1; b1; b2");
    assert_contains(play(controller, "review"), "Move 5, X's: C1 was the only move to win.");
    assert_contains(play(controller, "goto 5"), "That was the only move to win.");
    controller_free(controller);
}

TEST(a_game_that_was_lost_from_the_start_gets_practical_advice) {
    Controller *controller = lost_moving_second();
    char *said = strdup(play(controller, "review"));
    assert_contains(said, "No move changed that. In practice ");
    assert_contains(said, "In trial games at level Hard it scored about ");
    assert_lacks(said, "turned a");
    assert_contains(play(controller, "review last"), "Better was");
    assert_int_equal(count_marked(controller, MARK_HINT), 1);
    assert_int_equal(count_marked(controller, MARK_PLAYED), 1);
    Controller *again = lost_moving_second();
    assert_true(controller_type(again, "review"));
    assert_string_equal(type(again, "cancel"), "Cancelled.");
    assert_string_equal(play(again, "review"), said);
    free(said);
    controller_free(again);
    controller_free(controller);
}

TEST(a_game_that_is_lost_by_degrees_still_shows_a_missed_block) {
    Controller *controller = controller_for("crossways", "size 13", "human");
    play(controller, "first blue");
    for (int line = 0; line < 13; line++) {
        play(controller, short_printf("%c7 right", 'a' + line).chars);
        if (line < 12)
            play(controller, short_printf("%c2 right", 'a' + line).chars);
    }
    assert_contains(play(controller, "review"), "Move 24, Red's: ");
    assert_contains(play(controller, "try"), "Find a block.");
    assert_contains(play(controller, "a9-a10"),
                    "Blue's shortest way is as short as before. Try again.");
    assert_contains(play(controller, "m7-m8"),
                    "Yes: M7 to M8 is a block. Blue wins next turn otherwise.");
    controller_free(controller);
}

TEST(a_costly_move_is_tried_again_against_the_playouts) {
    Controller *controller = lost_moving_second();
    const Session *session = session_of(controller);
    assert_contains(play(controller, "try"), "Find a move with better chances.");
    Move better = known_review(session)->better[shown_plies(session)].move;
    assert_contains(type_place(controller, open_history(session)->moves[shown_plies(session)]),
                    "the move that was played");
    assert_contains(play(controller, "e5-e6"), "Not E5 to E6: it scored about ");
    play(controller, "hint; hint");
    assert_int_equal(session->state.overlay.hint, better);
    assert_contains(type_place(controller, better), "gives better chances.");
    assert_int_equal(count_games(controller), 1);
    assert_contains(play(controller, "play"), "New game, from move");
    assert_int_equal(open_history(session)->moves[shown_plies(session) - 2], better);
    controller_free(controller);
}

static void try_every_move(Controller *controller) {
    const Session *session = session_of(controller);
    const Rules *rules = open_rules(session);
    int ply = shown_plies(session);
    Position position = session->state.position;
    Valuation valuation = valuation_of(rules, &position);
    assert_int_equal(count_marked(controller, MARK_HINT | MARK_WAY), 0);
    assert_contains(type(controller, "values"), "could give the puzzle away");
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, &position, move) || move == open_history(session)->moves[ply])
            continue;
        const char *said = type_place(controller, move);
        assert_contains(said, valuation.of[move].value == valuation.value ? "Yes: " : "Try again.");
        for (Move good = 0; good < rules->places && is_seeking(session); good++)
            if (is_legal(rules, &position, good) && valuation.of[good].value == valuation.value)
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
        play_as(device.tabs[0], "easy", trial);
        char *before = strdup(exported(device.tabs[0]));
        for (type(device.tabs[0], "try"); session_of(device.tabs[0])->state.tab.trying; tried++) {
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
    play(controller, "b2; b1; a1; c3; a3; a2; c1; try; a1");
    assert_contains(play(controller, "a2"), "Not A2:");
    assert_int_equal(count_games(controller), 1);
    assert_contains(play(controller, "back"), "Closed.");
    assert_false(is_looking_back(session_of(controller)));
    assert_contains(play(controller, "try; a1; play it out"), "New game, from move 1.");
    controller_free(controller);
}

TEST(advice_has_a_players_reason_or_is_called_a_trap) {
    Controller *controller = controller_for("crossways", "", "human");
    host_of(controller)->review_work = USUAL_WORK;
    play(controller, "first blue; a2-b2; a1-a2; b2-c2; b1-b2; e2-f2; c1-c2; c2-d2; d1-d2; d2-e2");
    const char *said = play(controller, "review all");
    assert_contains(said, "Better was");
    for (; (said = strstr(said, "Better was")); said++)
        assert_true(starts_with(strchr(said, '.'), ". It "));
    controller_free(controller);
}

MAIN(RUN(advice_has_a_players_reason_or_is_called_a_trap),
     RUN(only_the_move_that_was_found_is_played_out_and_back_leaves_a_try),
     RUN(a_review_always_says_something_of_the_persons_own_play),
     RUN(a_review_credits_the_only_move_to_win),
     RUN(a_game_that_was_lost_from_the_start_gets_practical_advice),
     RUN(a_game_that_is_lost_by_degrees_still_shows_a_missed_block),
     RUN(a_costly_move_is_tried_again_against_the_playouts),
     RUN(each_slip_is_a_puzzle_that_outlasts_a_reload_and_changes_no_game))
