/* What a listener is told, or can ask for, in place of a glance at the board. */
#include "support.h"

#include "play/scene.h"
#include "words/help.h"

TEST(crossways_is_spoken_in_the_listeners_grid) {
    Controller *controller = controller_for("crossways", "", "medium");
    load(controller, "game: crossways\nc3-c4 c4-d4 c2-c3 c1-d1");
    assert_true(controller_type(controller, "c4-d4"));
    assert_string_equal(controller_reply(controller), "You drew C4 to D4.");
    assert_true(answer_with(controller, session_job(session_of(controller)), "d4-e4"));
    assert_string_equal(controller_reply(controller), "Blue blocks your D4 to D5. Your turn.");
    assert_string_equal(type(controller, "last"),
                        "You drew C4 to D4. Blue blocks your D4 to D5. Your "
                        "turn. In Blue's grid, D4 to E4.");
    assert_string_equal(
        type(controller, "status"),
        "Your turn, Red, bottom to top. You need 5 more lines; Blue needs 3. Your "
        "group: C2, C3, C4, D4, touching neither edge. Blocked: C1 to C2, C4 to C5, "
        "D4 to D5.");
    assert_string_equal(type(controller, "look d4"),
                        "D4: left yours, up blocked, right open, down open.");
    assert_string_equal(type(controller, "d4-d5"),
                        "D4 to D5 is blocked by Blue. Open from D4: E4, D3.");
    assert_string_equal(type(controller, "row 2"),
                        "Row 2. Yours: C2 to C3. Blocked: C1 to C2. Any other line is open.");
    type(controller, "alphabet words");
    assert_contains(type(controller, "last"), "You drew Charlie 4 to Delta 4.");
    controller_free(controller);
}

TEST(two_people_hear_the_grid_of_the_one_to_move) {
    Controller *controller = controller_for("crossways", "size 2", "human");
    assert_string_equal(type(controller, "a1-a2"),
                        "Red blocks your A1 to B1. Red needs one more line. Your turn, Blue.");
    assert_string_equal(type(controller, "b1-c1"), "Blue blocks your B1 to B2. Your turn, Red.");
    assert_string_equal(type(controller, "a2-a3"), "Red drew A2 to A3. Red wins. Red 1, Blue 0.");
    assert_contains(type(controller, "s"), "Red wins. Red's chain runs bottom to top.");
    controller_free(controller);
}

TEST(square_games_read_the_whole_board) {
    Controller *controller = controller_for("crossed-corners", "", "medium");
    assert_string_equal(type(controller, "s"),
                        "Your turn, X. Row 4: X, 3 empty. Row 3: 2 empty, O, empty. "
                        "Row 2: empty, O, 2 empty. Row 1: 3 empty, X.");
    assert_string_equal(type(controller, "column b"), "Column B, from row 1: empty, O, 2 empty.");
    assert_string_equal(type(controller, "look a4"), "A4 is a starting piece of X.");
    controller_free(controller);
}

TEST(status_stays_short_on_any_board) {
    Controller *controller = controller_for("crossways", "size 25", "easy");
    Random random = {5};
    while (position_of(controller)->outcome == ONGOING) {
        const Rules *rules = rules_of(controller);
        type(controller,
             move_id(rules, 0, random_move(rules, position_of(controller), &random)).chars);
        assert_in_range(strlen(type(controller, "s")), 30, 280);
    }
    controller_free(controller);
}

TEST(a_threat_is_told_with_the_move_that_makes_it_until_warnings_are_off) {
    Controller *controller = controller_for("crossways", "size 3", "human");
    assert_string_equal(play(controller, "a1-a2; a3-b3; b1-b2; b3-c3"),
                        "Blue blocks your B3 to B4. Blue needs one more line. Your turn, Red.");
    assert_string_equal(type(controller, "threats"),
                        "Blue wins next turn unless you draw C3 to C4.");
    assert_string_equal(play(controller, "c3 up; undo"),
                        "Took back C3 to C4. Blue needs one more line. Your turn, Red.");
    assert_string_equal(play(controller, "warnings off; undo; redo"),
                        "Blue blocks your B3 to B4. Your turn, Red.");
    assert_contains(type(controller, "threats"), "unless you draw C3 to C4.");
    assert_contains(type(controller, "warnings"), "Warnings are off.");
    assert_contains(type(controller, "warnings maybe"), "Its form is warnings [on|off].");
    controller_free(controller);
}

TEST(threats_name_a_win_and_every_place_that_loses) {
    Controller *controller = controller_for("tic-tac-toe", "", "human");
    assert_string_equal(type(controller, "threats"), "No threats: nobody can win in one move.");
    assert_string_equal(play(controller, "a1; b1; b2; c3; a2; threats"),
                        "X threatens to win in 2 places: C2, A3.");
    assert_string_equal(play(controller, "c2; threats"),
                        "You win at once with A3. O threatens to win at C1.");
    assert_contains(play(controller, "a3; threats"), "The game is over");
    controller_free(controller);
}

TEST(a_route_is_told_in_the_listeners_grid) {
    Controller *controller = controller_for("crossways", "size 3", "human");
    assert_string_equal(play(controller, "b2-b3; a3-b3; route"),
                        "Your shortest way needs 2 lines: B1 to B2, B3 to B4.");
    assert_string_equal(type(controller, "route blue"),
                        "Blue's shortest way needs 2 lines. Your lines "
                        "that cut it: B3 to B4, C3 to C4.");
    assert_contains(type(controller, "route green"), "has no side \"green\"");
    assert_string_equal(play(controller, "size 11; first red; a4-a5; k1-l1; route"),
                        "Your shortest way needs 10 lines: A1 straight to A4, A5 straight to A12.");
    controller_free(controller);
    controller = controller_for("crossed-corners", "", "human");
    assert_string_equal(type(controller, "route o"), "O's shortest way needs 2 squares: A1, D4.");
    controller_free(controller);
}

/* The fewest open places that win for a side, by trying every set of up to `most`. */
static bool wins_within(const Rules *rules, Position *position, Side side, Move from, int most) {
    bool wins = referee_of(rules)->has_won(rules, position, side, NULL);
    for (Move place = from; !wins && most > 0 && place < rules->places; place++) {
        if (position->owner[place] != NOBODY)
            continue;
        position->owner[place] = (uint8_t)side;
        wins = wins_within(rules, position, side, place + 1, most - 1);
        position->owner[place] = NOBODY;
    }
    return wins;
}

static void check_route_and_threats(const Rules *rules, Position position, Side side) {
    const Referee *referee = referee_of(rules);
    Move moves[MAX_PLACES];
    for (int i = referee->find_threats(rules, &position, side, moves); i-- > 0;) {
        Position next = position;
        assert_int_equal(next.owner[moves[i]], NOBODY);
        next.owner[moves[i]] = (uint8_t)side;
        assert_true(referee->has_won(rules, &next, side, NULL));
    }
    int count = referee->find_route(rules, &position, side, moves);
    assert_false(wins_within(rules, &position, side, 0, count > 0 ? count - 1 : 4));
    for (int i = 0; i < count; i++) {
        assert_int_equal(position.owner[moves[i]], NOBODY);
        position.owner[moves[i]] = (uint8_t)side;
    }
    assert_int_equal(referee->has_won(rules, &position, side, NULL), count > 0);
}

TEST(every_route_wins_and_none_is_shorter) {
    Random random = {12};
    for (int i = 0; game_at(i); i++) {
        Rules rules =
            rules_for(game_at(i)->id, has_option(game_at(i), "exact")  ? "size 5 line 4 exact yes"
                                      : has_option(game_at(i), "size") ? "size 4"
                                                                       : "");
        for (int trial = 0; trial < 60; trial++) {
            Record record = random_record(&rules, trial % 14, &random);
            Position position = record_position(&record, record.history.count);
            for (Side side = 0; side < 2 && position.outcome == ONGOING; side++)
                check_route_and_threats(&rules, position, side);
        }
    }
}

TEST(a_route_is_marked_until_it_is_closed_or_a_move_is_made) {
    Controller *controller = controller_for("crossways", "", "human");
    const char *endings[] = {"route; close", "route blue; c3-c4"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        play(controller, "route red");
        assert_int_equal(count_marked(controller, MARK_WAY), 5);
        play(controller, endings[i]);
        assert_int_equal(count_marked(controller, MARK_WAY), 0);
    }
    assert_false(game_of(controller)->helped);
    controller_free(controller);
}

TEST(repeat_gives_the_whole_of_the_last_reply) {
    Controller *controller = controller_for("crossways", "", "hard");
    const char *lines[] = {"c3-c4", "hint", "c3-d4", "status", "new", "watch", "step", "step"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char *said = strdup(type(controller, lines[i]));
        for (int again = 0; again < 2; again++)
            assert_string_equal(type(controller, "repeat"), said);
        free(said);
    }
    controller_free(controller);
}

TEST(a_resignation_is_told_by_every_question) {
    const char *questions[] = {"status", "last", "history"};
    for (int i = 0; game_at(i); i++) {
        Controller *controller = controller_for(game_at(i)->id, quick_options(game_at(i)), "easy");
        const Rules *rules = rules_of(controller);
        play(controller, move_id(rules, 0, example_move(rules, position_of(controller), 0)).chars);
        play(controller, "resign");
        for (int j = 0; j < COUNT_OF(questions); j++) {
            const char *said = type(controller, questions[j]);
            assert_contains(said, " wins by resignation.");
            assert_lacks(said, "need");
        }
        controller_free(controller);
    }
}

TEST(an_ending_says_what_it_means_for_the_score) {
    Controller *controller = controller_for("tic-tac-toe", "", "easy");
    assert_contains(play(controller, "resign"), "O wins by resignation. You 0, Easy 1.");
    const char *wins[] = {"Your first win against Easy, with help. You 1, Easy 1.",
                          "You win! You 2, Easy 1."};
    for (int i = 0; i < COUNT_OF(wins); i++) {
        const char *said = play(controller, "board xx./o../o..; first x; hint; c3");
        assert_contains(said, wins[i]);
    }
    assert_contains(play(controller, "first x; c3"),
                    "Your first win against Easy without help. You 3,");
    assert_contains(play(controller, "goto 0; c3"), "You win! This game is not in the score.");
    controller_free(controller);
}

TEST(a_forecast_says_whose_start_it_assumes_and_outlasts_a_hint) {
    Controller *controller = controller_for("tic-tac-toe", "", "medium");
    host_of(controller)->previews = true;
    play(controller, "setup; x a1; x a2; o c1; o c2");
    assert_contains(play(controller, "who"), "and X starts, X wins 100.0% and O 0.0%.");
    play(controller, "hint");
    assert_contains(whole_state(controller), "and X starts, X wins 100.0% and O 0.0%.");
    assert_contains(play(controller, "first o; who"), "and O starts, O wins 100.0% and X 0.0%.");
    controller_free(controller);
}

TEST(help_is_short_and_its_topics_hold_every_command) {
    Controller *controller = controller_for("crossways", "", "medium");
    char *help = strdup(type(controller, "help"));
    assert_in_range(strlen(help), 100, 320);
    Text listed = {0};
    for (int topic = 0; topic < HELP_TOPICS; topic++) {
        assert_contains(help, help_topic_id(topic));
        const char *said = type(controller, short_printf("help %s", help_topic_id(topic)).chars);
        assert_in_range(strlen(said), 40, 200);
        text_add(&listed, said);
    }
    for (int i = 0; command_at(i); i++)
        if (command_suits(command_at(i), game_at(0)))
            assert_contains(listed.chars, short_printf(" %s", command_at(i)->name).chars);
    assert_contains(type(controller, "help size"), "size VALUE: Change the size");
    text_free(&listed);
    free(help);
    controller_free(controller);
}

MAIN(RUN(crossways_is_spoken_in_the_listeners_grid),
     RUN(two_people_hear_the_grid_of_the_one_to_move), RUN(square_games_read_the_whole_board),
     RUN(status_stays_short_on_any_board),
     RUN(a_threat_is_told_with_the_move_that_makes_it_until_warnings_are_off),
     RUN(threats_name_a_win_and_every_place_that_loses), RUN(a_route_is_told_in_the_listeners_grid),
     RUN(every_route_wins_and_none_is_shorter),
     RUN(a_route_is_marked_until_it_is_closed_or_a_move_is_made),
     RUN(repeat_gives_the_whole_of_the_last_reply), RUN(a_resignation_is_told_by_every_question),
     RUN(an_ending_says_what_it_means_for_the_score),
     RUN(a_forecast_says_whose_start_it_assumes_and_outlasts_a_hint),
     RUN(help_is_short_and_its_topics_hold_every_command))
