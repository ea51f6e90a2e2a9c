/* The play layer: sentences, turns and jobs. */
#include "support.h"

#include "words/help.h"
#include "words/narrator.h"
#include "words/refusals.h"

/* Answers the computer's job with a move of the test's choosing. */
static bool answer_with(Conversation *talk, Job job, const char *move) {
    static Answer answer;
    Position position = position_after(&job.rules, &job.history, job.history.count);
    answer = (Answer){job, .move = move_named(&job.rules, &position, move)};
    return conversation_accept(talk, &answer);
}

TEST(crossways_is_spoken_in_the_listeners_grid) {
    Conversation *talk = talk_for("crossways", "", "medium");
    load(talk, "game: crossways\nc3-c4 c4-d4 c2-c3 c1-d1");
    assert_true(conversation_type(talk, "c4-d4"));
    assert_string_equal(conversation_reply(talk), "You drew C4 to D4.");
    assert_true(answer_with(talk, session_job(&talk->session), "d4-e4"));
    assert_string_equal(conversation_reply(talk), "Blue blocks your D4 to D5. Your turn.");
    assert_string_equal(type(talk, "last"), "You drew C4 to D4. Blue blocks your D4 to D5. Your "
                                            "turn. In Blue's grid, D4 to E4.");
    assert_string_equal(
        type(talk, "status"),
        "Your turn, Red, bottom to top. You need 5 more lines; Blue needs 3. Your "
        "group: C2, C3, C4, D4, touching neither edge. Blocked: C1 to C2, C4 to C5, "
        "D4 to D5.");
    assert_string_equal(type(talk, "look d4"),
                        "D4: left yours, up blocked, right open, down open.");
    assert_string_equal(type(talk, "d4-d5"), "D4 to D5 is blocked by Blue. Open from D4: E4, D3.");
    assert_string_equal(type(talk, "row 2"),
                        "Row 2. Yours: C2 to C3. Blocked: C1 to C2. Any other line is open.");
    type(talk, "alphabet words");
    assert_contains(type(talk, "last"), "You drew Charlie 4 to Delta 4.");
    conversation_free(talk);
}

TEST(two_people_hear_the_grid_of_the_one_to_move) {
    Conversation *talk = talk_for("crossways", "size 2", "human");
    assert_string_equal(type(talk, "a1-a2"),
                        "Red blocks your A1 to B1, and needs one more line. Your turn, Blue.");
    assert_string_equal(type(talk, "b1-c1"), "Blue blocks your B1 to B2. Your turn, Red.");
    assert_string_equal(type(talk, "a2-a3"), "Red drew A2 to A3. Red wins. Red 1, Blue 0.");
    assert_contains(type(talk, "s"), "Red wins. Red's chain runs bottom to top.");
    conversation_free(talk);
}

TEST(square_games_read_the_whole_board) {
    Conversation *talk = talk_for("crossed-corners", "", "medium");
    assert_string_equal(type(talk, "s"),
                        "Your turn, X. Row 4: X, 3 empty. Row 3: 2 empty, O, empty. "
                        "Row 2: empty, O, 2 empty. Row 1: 3 empty, X.");
    assert_string_equal(type(talk, "column b"), "Column B, from row 1: empty, O, 2 empty.");
    assert_string_equal(type(talk, "look a4"), "A4 is a starting piece of X.");
    conversation_free(talk);
}

TEST(status_stays_short_on_any_board) {
    Conversation *talk = talk_for("crossways", "size 25", "easy");
    Random random = {5};
    while (talk->session.state.position.outcome == ONGOING) {
        const Rules *rules = open_rules(&talk->session);
        type(talk,
             move_id(rules, 0, random_move(rules, &talk->session.state.position, &random)).chars);
        assert_in_range(strlen(type(talk, "s")), 30, 280);
    }
    conversation_free(talk);
}

TEST(who_starts_alternates_and_each_game_scores_once) {
    Conversation *talk = talk_for("tic-tac-toe", "", "hard");
    type(talk, "b2");
    assert_contains(type(talk, "resign"), "O wins by resignation.");
    assert_contains(type(talk, "undo"), "Took back the resignation.");
    type(talk, "resign");
    assert_contains(type(talk, "new"), "back returns to it. O starts. O takes");
    assert_int_equal(open_game(&talk->session)->own, 0);
    assert_contains(type(talk, "undo"), "nothing to undo");
    type(talk, "resign");
    assert_string_equal(type(talk, "new game"),
                        "New game. The last one is in Your games; back returns to it. Your turn.");
    assert_string_equal(
        type(talk, "score"),
        "When you started: you won 0, your opponent won 1. "
        "When your opponent started: you won 0, your opponent won 1. That is against Hard.");
    conversation_free(talk);
}

TEST(undo_goes_back_to_the_persons_turn) {
    Conversation *talk = talk_for("crossways", "", "hard");
    type(talk, "c3-c4");
    assert_string_equal(type(talk, "undo"), "Took back C3 to C4 and the reply. Your turn.");
    assert_int_equal(shown_plies(&talk->session), 0);
    type(talk, "redo");
    assert_int_equal(shown_plies(&talk->session), 2);
    type(talk, "undo");
    assert_true(conversation_type(talk, "a1-a2"));
    Job late = session_job(&talk->session);
    assert_true(conversation_type(talk, "undo"));
    assert_false(answer_with(talk, late, "c3-d3"));
    assert_int_equal(shown_plies(&talk->session), 0);
    conversation_free(talk);
}

TEST(the_rules_are_those_of_the_board_in_play) {
    Conversation *talk = talk_for("crossed-corners", "", "hard");
    assert_contains(type(talk, "rules"), "X starts with two corners");
    type(talk, "board x../.../... line 3");
    assert_contains(type(talk, "rules"), "This is a custom board, 3 by 3.");
    assert_null(strstr(type(talk, "rules"), "corners"));
    conversation_free(talk);
}

TEST(bad_records_and_links_change_nothing) {
    Conversation *talk = talk_for("crossways", "", "hard");
    play(talk, "c3-c4; hint");
    char *before = strdup(whole_state(talk));
    assert_contains(load(talk, "game: crossways\nsize: 3\na1-b2"), "Line 3: ");
    assert_contains(follow_link(talk, "crossways?moves=a1-a2,c3-d3&puzzle=easy&v=1"), "no puzzle");
    assert_contains(load(talk, "crisscross-backup: 3\n"), "has format 3");
    assert_contains(load(talk, "# damaged:settings:1\n{"), "No moves could be found");
    assert_string_equal(whole_state(talk), before);
    free(before);
    conversation_free(talk);
}

TEST(every_event_and_command_has_words) {
    for (EventKind kind = 0; kind < REFUSED_WITH_ERROR; kind++)
        assert_true(can_narrate(kind));
    Conversation *talk = talk_for("crossways", "", "hard");
    for (EventKind kind = REFUSED_NOT_A_MOVE; kind < EVENT_KINDS; kind++) {
        talk->session.refusal = (Event){kind, .word = {"row"}};
        talk->session.error = (Error){0};
        word_refusal(&talk->session, &error);
        assert_true(strlen(error.message) > 10);
    }
    for (int i = 0; command_at(i); i++)
        assert_non_null(command_summary(command_at(i)));
    conversation_free(talk);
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
    Conversation *talk = talk_about(&rules, "human");
    play(talk, "c3-c4; c4-d4");
    const char *lines[] = {"hint", "who", "review", "goto 1", "puzzle", "daily", "values"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_true(conversation_type(talk, lines[i]));
        assert_string_equal(conversation_reply(talk), "");
        assert_true(do_job(talk));
        assert_string_equal(conversation_reply(talk), "The solver was called.");
    }
    conversation_free(talk);
}

TEST(a_question_is_dropped_when_the_position_changes_or_it_is_cancelled) {
    static Answer answer;
    const char *interruptions[] = {"undo", "cancel", "a1-a2", "new"};
    for (int i = 0; i < COUNT_OF(interruptions); i++) {
        Conversation *talk = talk_for("crossways", "", "human");
        play(talk, "c3-c4; c4-d4");
        assert_true(conversation_type(talk, "hint"));
        assert_true(conversation_type(talk, "status"));
        Job job = session_job(&talk->session);
        assert_int_equal(job.kind, JOB_ADVICE);
        job_run(&job, &cache, NULL, &answer);
        play(talk, interruptions[i]);
        assert_false(conversation_accept(talk, &answer));
        assert_int_equal(talk->session.state.showing.hint, NO_MOVE);
        conversation_free(talk);
    }
}

MAIN(RUN(crossways_is_spoken_in_the_listeners_grid),
     RUN(two_people_hear_the_grid_of_the_one_to_move), RUN(square_games_read_the_whole_board),
     RUN(status_stays_short_on_any_board), RUN(who_starts_alternates_and_each_game_scores_once),
     RUN(undo_goes_back_to_the_persons_turn), RUN(the_rules_are_those_of_the_board_in_play),
     RUN(bad_records_and_links_change_nothing), RUN(every_event_and_command_has_words),
     RUN(no_command_solves_before_its_job_is_run),
     RUN(a_question_is_dropped_when_the_position_changes_or_it_is_cancelled))
