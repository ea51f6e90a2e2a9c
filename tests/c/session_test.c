/* The play layer: sentences, turns and jobs. */
#include "support.h"

#include "words/help.h"
#include "words/narrator.h"
#include "words/refusals.h"

/* Answers the computer's job with a move of the test's choosing. */
static bool answer_with(Controller *controller, Job job, const char *move) {
    static Answer answer;
    Position position = position_after(&job.rules, &job.history, job.history.count);
    answer = (Answer){job, .move = move_named(&job.rules, &position, move)};
    return controller_accept(controller, &answer);
}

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
                        "Red blocks your A1 to B1, and needs one more line. Your turn, Blue.");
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

TEST(who_starts_alternates_and_each_game_scores_once) {
    Controller *controller = controller_for("tic-tac-toe", "", "hard");
    type(controller, "b2");
    assert_contains(type(controller, "resign"), "O wins by resignation.");
    assert_contains(type(controller, "undo"), "Took back the resignation.");
    type(controller, "resign");
    assert_contains(type(controller, "new"), "back returns to it. O starts. O takes");
    assert_int_equal(game_of(controller)->own, 0);
    assert_contains(type(controller, "undo"), "nothing to undo");
    type(controller, "resign");
    assert_string_equal(type(controller, "new game"),
                        "New game. The last one is in Your games; back returns to it. Your turn.");
    assert_string_equal(
        type(controller, "score"),
        "When you started: you won 0, your opponent won 1. "
        "When your opponent started: you won 0, your opponent won 1. That is against Hard.");
    controller_free(controller);
}

TEST(undo_goes_back_to_the_persons_turn) {
    Controller *controller = controller_for("crossways", "", "hard");
    type(controller, "c3-c4");
    assert_string_equal(type(controller, "undo"), "Took back C3 to C4 and the reply. Your turn.");
    assert_int_equal(shown_plies(session_of(controller)), 0);
    type(controller, "redo");
    assert_int_equal(shown_plies(session_of(controller)), 2);
    type(controller, "undo");
    assert_true(controller_type(controller, "a1-a2"));
    Job late = session_job(session_of(controller));
    assert_true(controller_type(controller, "undo"));
    assert_false(answer_with(controller, late, "c3-d3"));
    assert_int_equal(shown_plies(session_of(controller)), 0);
    controller_free(controller);
}

TEST(the_rules_are_those_of_the_board_in_play) {
    Controller *controller = controller_for("crossed-corners", "", "hard");
    assert_contains(type(controller, "rules"), "X starts with two corners");
    type(controller, "board x../.../... line 3");
    assert_contains(type(controller, "rules"), "This is a custom board, 3 by 3.");
    assert_null(strstr(type(controller, "rules"), "corners"));
    controller_free(controller);
}

TEST(bad_records_and_links_change_nothing) {
    Controller *controller = controller_for("crossways", "", "hard");
    play(controller, "c3-c4; hint");
    char *before = strdup(whole_state(controller));
    assert_contains(load(controller, "game: crossways\nsize: 3\na1-b2"), "Line 3: ");
    assert_contains(follow_link(controller, "crossways?moves=a1-a2,c3-d3&puzzle=easy&v=1"),
                    "no puzzle");
    assert_contains(load(controller, "crisscross-backup: 3\n"), "has format 3");
    assert_contains(load(controller, "# damaged:settings:1\n{"), "No moves could be found");
    assert_string_equal(whole_state(controller), before);
    free(before);
    controller_free(controller);
}

TEST(every_event_and_command_has_words) {
    for (EventKind kind = 0; kind < REFUSED_WITH_ERROR; kind++)
        assert_true(can_narrate(kind));
    Controller *controller = controller_for("crossways", "", "hard");
    for (EventKind kind = REFUSED_NOT_A_MOVE; kind < EVENT_KINDS; kind++) {
        session_of(controller)->refusal = (Event){kind, .word = {"row"}};
        session_of(controller)->error = (Error){0};
        word_refusal(session_of(controller), &error);
        assert_true(strlen(error.message) > 10);
    }
    for (int i = 0; command_at(i); i++)
        assert_non_null(command_summary(command_at(i)));
    controller_free(controller);
}

/* Whatever needs the solver waits for a job, and so never happens on the thread that typed it. */
static bool refuse_to_solve(const Rules *rules, const Position *position, Cache *unused,
                            MoveValue *values, Error *cause) {
    (void)rules, (void)position, (void)unused, (void)values;
    return fail(cause, "The solver was called.");
}

TEST(no_command_solves_before_its_job_is_run) {
    Rules rules = rules_for("crossways", "");
    Solver solver = *solver_of(&rules);
    Mechanics mechanics = *rules.game->mechanics;
    Game game = *rules.game;
    solver.value_moves = refuse_to_solve;
    mechanics.solver = &solver;
    game.mechanics = &mechanics;
    rules.game = &game;
    Controller *controller = controller_for_rules(&rules, "human");
    play(controller, "c3-c4; c4-d4");
    const char *lines[] = {"hint", "who", "review", "goto 1", "puzzle", "daily", "values"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_true(controller_type(controller, lines[i]));
        assert_string_equal(controller_reply(controller), "");
        assert_true(do_job(controller));
        assert_string_equal(controller_reply(controller), "The solver was called.");
    }
    controller_free(controller);
}

TEST(a_question_is_dropped_when_the_position_changes_or_it_is_cancelled) {
    static Answer answer;
    const char *interruptions[] = {"undo", "cancel", "a1-a2", "new"};
    for (int i = 0; i < COUNT_OF(interruptions); i++) {
        Controller *controller = controller_for("crossways", "", "human");
        play(controller, "c3-c4; c4-d4");
        assert_true(controller_type(controller, "hint"));
        assert_true(controller_type(controller, "status"));
        Job job = session_job(session_of(controller));
        assert_int_equal(job.kind, JOB_ADVICE);
        job_run(&job, &cache, NULL, &answer);
        play(controller, interruptions[i]);
        assert_false(controller_accept(controller, &answer));
        assert_int_equal(session_of(controller)->state.overlay.hint, NO_MOVE);
        controller_free(controller);
    }
}

MAIN(RUN(crossways_is_spoken_in_the_listeners_grid),
     RUN(two_people_hear_the_grid_of_the_one_to_move), RUN(square_games_read_the_whole_board),
     RUN(status_stays_short_on_any_board), RUN(who_starts_alternates_and_each_game_scores_once),
     RUN(undo_goes_back_to_the_persons_turn), RUN(the_rules_are_those_of_the_board_in_play),
     RUN(bad_records_and_links_change_nothing), RUN(every_event_and_command_has_words),
     RUN(no_command_solves_before_its_job_is_run),
     RUN(a_question_is_dropped_when_the_position_changes_or_it_is_cancelled))
