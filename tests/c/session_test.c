/* The play layer: turns, jobs and changes that are all or nothing. */
#include "support.h"

#include "play/commands.h"

TEST(who_starts_alternates_and_each_game_scores_once) {
    Controller *controller = controller_for("tic-tac-toe", "", "hard");
    play(controller, "b2; resign");
    assert_ended(controller, "o");
    assert_contains(exported(controller), "resigned: x");
    expect(controller, "undo", EVENT_TOOK_BACK_RESIGNATION);
    expect(controller, "resign; new", EVENT_LEFT_GAME, EVENT_COMPUTER_STARTS, EVENT_MOVED);
    assert_int_equal(find_event(EVENT_MOVED)->side, 1);
    assert_seats(controller, "you hard");
    expect_refusal(controller, "undo", REFUSED_UNDO_IS_NOT_BACK);
    expect_only(controller, "resign; new game", EVENT_NEW_GAME, EVENT_LEFT_GAME, EVENT_TURN);
    assert_int_equal(position_of(controller)->to_move, 0);
    assert_seats(controller, "you hard");
    assert_score(controller, "0-1-0 0-1-0");
    controller_free(controller);
}

TEST(undo_goes_back_to_the_persons_turn) {
    Controller *controller = controller_for("crossways", "", "hard");
    expect_only(controller, "c3-c4; undo", EVENT_TOOK_BACK, EVENT_TURN);
    assert_move(controller, find_event(EVENT_TOOK_BACK), "red c3-c4");
    assert_int_equal(find_event(EVENT_TOOK_BACK)->number, 2);
    assert_int_equal(plies_of(controller), 0);
    type(controller, "redo");
    assert_int_equal(plies_of(controller), 2);
    type(controller, "undo");
    assert_true(controller_type(controller, "a1-a2"));
    Job late = session_job(session_of(controller));
    assert_true(controller_type(controller, "undo"));
    assert_false(answer_with(controller, late, "c3-d3"));
    assert_int_equal(plies_of(controller), 0);
    controller_free(controller);
}

TEST(bad_records_and_links_change_nothing) {
    Controller *controller = controller_for("crossways", "", "hard");
    play(controller, "c3-c4; hint");
    char *before = strdup(whole_state(controller));
    assert_contains(load(controller, "game: crossways\nsize: 3\na1-b2"), "Line 3: ");
    follow_link(controller, "crossways?moves=a1-a2,c3-d3&puzzle=easy&v=1");
    assert_events(REFUSED_NO_PUZZLE);
    assert_contains(load(controller, "crisscross-backup: 3\n"), "has format 3");
    load(controller, "# damaged:settings:1\n{");
    assert_events(REFUSED_NOTHING_TO_RECOVER);
    assert_string_equal(whole_state(controller), before);
    free(before);
    controller_free(controller);
}

/* Whatever needs the solver waits for a job, and so never happens on the thread that typed it. */
static bool refuse_to_solve(const Rules *rules, const Position *position, Limits limits,
                            Cache *unused, Evaluation *values, Error *cause) {
    (void)rules, (void)position, (void)limits, (void)unused, (void)values;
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
        job_run(&job, &cache, &answer);
        play(controller, interruptions[i]);
        assert_false(controller_accept(controller, &answer));
        assert_int_equal(overlay_of(controller)->hint.move, NO_MOVE);
        controller_free(controller);
    }
}

TEST(choices_from_a_dialog_are_one_change) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "c3-c4");
    char *before = strdup(whole_state(controller));
    assert_false(controller_choose(controller, "first red\nlevel hard\nsize 99"));
    assert_false(controller_choose(controller, "play on\nlevel hard\nside blue"));
    hear(controller);
    assert_events(REFUSED_POSITION_LOST);
    assert_string_equal(whole_state(controller), before);
    assert_true(controller_choose(controller, "first blue\nlevel hard\nsize 7\nside blue"));
    hear(controller);
    assert_only_events(EVENT_NEW_GAME, EVENT_LEFT_GAME, EVENT_ARRIVED, EVENT_TURN);
    assert_seats(controller, "hard you");
    assert_contains(exported(controller), "size: 7\nfirst: blue\n");
    expect(controller, "back", EVENT_ARRIVED);
    assert_contains(moves_of(game_of(controller)), "c3-c4 ");
    free(before);
    controller_free(controller);
}

MAIN(RUN(who_starts_alternates_and_each_game_scores_once), RUN(undo_goes_back_to_the_persons_turn),
     RUN(bad_records_and_links_change_nothing), RUN(no_command_solves_before_its_job_is_run),
     RUN(a_question_is_dropped_when_the_position_changes_or_it_is_cancelled),
     RUN(choices_from_a_dialog_are_one_change))
