/* The ladder, the puzzles' grades and the daily streak. */
#include "support.h"

#include "core/calendar.h"
#include "play/activities/activities.h"
#include "play/ladder.h"
#include "play/solved.h"
#include "store/backup.h"

static Feats feats(const Controller *controller) {
    return feats_of(library_of(controller), rules_of(controller)->game);
}

static void assert_feats(const Controller *controller, int rung, Feat starting, Feat second) {
    assert_int_equal(feats(controller).of[rung][0], starting);
    assert_int_equal(feats(controller).of[rung][1], second);
}

/* The level that the end of the game suggested, or "" for none. */
static const char *suggested(const Controller *controller) {
    int next = next_opponent(library_of(controller), game_of(controller));
    if (!find_event(EVENT_NEXT_OPPONENT) || next == opponent_of(game_of(controller))->level)
        return "";
    return players_of(rules_of(controller))->levels[next].id;
}

/* Plays the open puzzle out, and returns how it went. */
static const Attempt *solve(Controller *controller) {
    play_best(controller);
    assert_task_done(controller);
    assert_true(game_of(controller)->attempt.solved);
    return &game_of(controller)->attempt;
}

static void assert_grade(const Controller *controller, Grade grade) {
    assert_ptr_equal(game_of(controller)->activity, &puzzle_activity);
    assert_int_equal(game_of(controller)->stage, grade);
}

/* What a backup of it gives on a new device. */
static Controller *restored(const Controller *controller) {
    Controller *fresh = controller_for(rules_of(controller)->game->id, "", "medium");
    Text backup = {0};
    backup_write(library_of(controller), "", &backup);
    host_of(fresh)->today = host_of(controller)->today;
    host_of(fresh)->now = host_of(controller)->now;
    import(fresh, backup.chars);
    assert_events(EVENT_RESTORED);
    assert_no_event(EVENT_UNREADABLE);
    text_free(&backup);
    return fresh;
}

static void delete_all(Controller *controller) {
    while (count_games(controller) > 0)
        assert_true(controller_end(
            controller,
            controller_begin(controller) &&
                library_delete(library_of(controller), game_numbered(controller, 1)->id, &error)));
}

TEST(the_ladder_tells_who_started_and_whether_there_was_help) {
    Controller *controller = controller_for("crossways", "", "step-2");
    play(controller, "hint");
    play_best(controller);
    assert_string_equal(suggested(controller), "step-3");
    assert_feats(controller, 1, BEATEN_WITH_HELP, UNBEATEN);
    play(controller, "new");
    play_best(controller);
    assert_feats(controller, 1, BEATEN_WITH_HELP, BEATEN);
    play(controller, "new; side blue; first blue");
    play_best(controller);
    play(controller, "first blue; hint");
    play_best(controller);
    delete_all(controller);
    Controller *copy = restored(controller);
    assert_int_equal(rungs_beaten(copy), 1);
    assert_feats(copy, 1, BEATEN, BEATEN);
    expect(copy, "size 3; ladder next", EVENT_ARRIVED);
    assert_seats(copy, "you step-3");
    assert_contains(exported(copy), "size: 5\n");
    play(copy, "score reset");
    assert_int_equal(rungs_beaten(copy), 0);
    play(copy, "score restore");
    assert_int_equal(rungs_beaten(copy), 1);
    controller_free(copy);
    controller_free(controller);
}

TEST(only_whole_games_on_an_empty_board_of_size_5_or_more_count) {
    const char *starts[] = {"size 4",
                            "setup; c3-c4; play",
                            "level easy; c3-c4; level step-2",
                            "c3-c4; a1-a2; goto 2",
                            "puzzle",
                            "size 6"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Controller *controller = controller_for("crossways", "", "easy");
        play(controller, starts[i]);
        play_best(controller);
        assert_won(controller);
        assert_int_equal(rungs_beaten(controller), i + 1 == COUNT_OF(starts));
        controller_free(controller);
    }
}

TEST(three_losses_in_a_row_suggest_the_step_below) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "resign; new; resign");
    assert_string_equal(suggested(controller), "");
    play(controller, "new; resign");
    assert_string_equal(suggested(controller), "step-5");
    assert_contains(whole_state(controller), "\"ladder step-5\"");
    play(controller, "level step-5; first red");
    play_best(controller);
    assert_string_equal(suggested(controller), "medium");
    play(controller, "level medium; resign");
    assert_string_equal(suggested(controller), "");
    play(controller, "level easy; resign; new; resign; new; resign");
    assert_string_equal(suggested(controller), "");
    play(controller, "level perfect; first red");
    play_best(controller);
    assert_won(controller);
    assert_string_equal(suggested(controller), "");
    controller_free(controller);
}

TEST(against_a_level_that_cannot_lose_a_draw_is_the_prize) {
    Controller *controller = controller_for("crossed-corners", "", "medium");
    play(controller, "level hard");
    play_best(controller);
    assert_ended(controller, "draw");
    assert_feats(controller, rung_count(players_of(rules_of(controller))) - 1, BEATEN, UNBEATEN);
    controller_free(controller);
}

TEST(puzzles_get_harder_as_they_are_solved) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "puzzle; next; resign; next");
    for (int solved = 0; solved < 8; solved++, play(controller, "next")) {
        assert_grade(controller, (Grade)(solved / 3));
        solve(controller);
        assert_int_equal(next_grade(session_of(controller)), (solved + 1) / 3);
    }
    delete_all(controller);
    Controller *copy = restored(controller);
    play(copy, "puzzle");
    assert_grade(copy, GRADE_HARD);
    play(copy, "back; puzzle 7");
    assert_grade(copy, GRADE_EASY);
    controller_free(copy);
    controller_free(controller);
}

static int solve_daily(Controller *controller, int date, int hour, int zone) {
    set_clock(controller, date, hour, zone);
    play(controller, "daily");
    play_best(controller);
    return streak(controller);
}

TEST(day_numbers_follow_the_calendar) {
    int expected = day_number(19991231);
    assert_int_equal(day_number(19700101), 0);
    for (int date = 20000101, read; date <= 21011231; date++)
        if (read_date(date_name(date).chars, &read, &error))
            assert_int_equal(day_number(read), ++expected);
    assert_int_equal(expected, 48211);
}

TEST(a_streak_needs_every_day_and_no_other_days_puzzle_mends_it) {
    Controller *controller = controller_for("crossways", "", "medium");
    assert_int_equal(solve_daily(controller, 20261231, 0, 1), 1);
    assert_int_equal(solve_daily(controller, 20270101, 23, 1), 2);
    set_clock(controller, 20270102, 23, 1);
    assert_int_equal(streak(controller), 2);
    set_clock(controller, 20270103, 0, 1);
    assert_int_equal(streak(controller), 0);
    for (int day = 2; day <= 4; day += 2) {
        play(controller, short_printf("daily 2027-01-0%d", day).chars);
        assert_false(solve(controller)->timely);
    }
    assert_int_equal(solve_daily(controller, 20270103, 0, 1), 1);
    controller_free(controller);
}

TEST(a_streak_survives_flights_both_ways_and_midnight) {
    Controller *controller = controller_for("crossed-corners", "", "medium");
    assert_int_equal(solve_daily(controller, 20270301, 21, -8), 1);
    set_clock(controller, 20270303, 7, 11); /* the 2nd never came */
    assert_int_equal(streak(controller), 1);
    assert_int_equal(solve_daily(controller, 20270303, 8, 11), 2);
    assert_int_equal(solve_daily(controller, 20270304, 1, 13), 3);
    set_clock(controller, 20270303, 12, -10); /* and the 3rd came twice */
    play(controller, "daily");
    assert_task_done(controller);
    assert_int_equal(streak(controller), 3);
    set_clock(controller, 20270305, 23, -10);
    play(controller, "daily");
    set_clock(controller, 20270306, 0, -10);
    assert_true(solve(controller)->timely);
    assert_int_equal(streak_until(library_of(controller), 20270305), 4);
    delete_all(controller);
    Controller *copy = restored(controller);
    assert_int_equal(streak(copy), 4);
    controller_free(copy);
    controller_free(controller);
}

TEST(a_dailys_result_counts_its_tries_and_never_changes) {
    Controller *controller = controller_for("crossways", "", "medium");
    const Position *position = position_of(controller);
    expect_refusal(controller, "daily result", REFUSED_NO_RESULT);
    play(controller, "daily");
    Valuation valuation = valuation_of(rules_of(controller), position);
    Move wrong = 0;
    while (!is_legal(rules_of(controller), position, wrong) || value_of(valuation.of[wrong]) == WIN)
        wrong++;
    type_place(controller, wrong);
    play(controller, "back; daily");
    const Attempt *attempt = solve(controller);
    assert_true(attempt->misses == 1 && !attempt->aided && attempt->timely);
    char *result = strdup(play(controller, "daily result"));
    assert_int_equal(assert_only_events(EVENT_DAILY_RESULT)->number, 20270131);
    play(controller, "undo; hint; back; daily");
    assert_true(game_of(controller)->attempt.solved);
    assert_string_equal(play(controller, "back; daily result"), result);
    assert_int_equal(count_games(controller), 1);
    play(controller, "daily 2027-02-01; hint; back; daily 2027-02-01");
    attempt = solve(controller);
    assert_true(attempt->misses == 0 && attempt->aided);
    free(result);
    controller_free(controller);
}

TEST(help_that_is_fetched_from_another_game_is_help) {
    const char *detours[] = {"watch; step", "level easy; hint", "setup; play; proof",
                             "watch; values"};
    for (int i = 0; i <= COUNT_OF(detours); i++) {
        Controller *controller = controller_for("crossways", "", "hard");
        play(controller, "c3-c4");
        play(controller, i < COUNT_OF(detours) ? detours[i] : "watch");
        assert_int_equal(game_numbered(controller, 1)->helped, i < COUNT_OF(detours));
        controller_free(controller);
    }
    Controller *controller = controller_for("crossways", "", "hard");
    play(controller, "daily 2027-01-31; watch; step; daily 2027-01-31");
    assert_true(solve(controller)->aided);
    controller_free(controller);
}

TEST(undoing_a_win_says_what_it_costs) {
    Controller *controller = controller_for("crossways", "", "easy");
    play(controller, "level step three, please");
    play_best(controller);
    expect(controller, "undo", EVENT_WIN_WITHDRAWN);
    play(controller, "redo");
    assert_feats(controller, 2, BEATEN, UNBEATEN);
    controller_free(controller);
}

TEST(a_puzzle_that_gets_away_counts_as_a_try) {
    Controller *controller = controller_for("crossways", "", "hard");
    const Session *session = session_of(controller);
    Random random = {1};
    play(controller, "puzzle medium 7; b2-c2");
    while (!is_over(session))
        type_place(controller, random_move(open_rules(session), position_of(controller), &random));
    expect(controller, "undo", EVENT_TOOK_BACK);
    play(controller, "goto 18");
    const Attempt *attempt = solve(controller);
    assert_true(attempt->misses == 1 && attempt->aided);
    controller_free(controller);
}

MAIN(RUN(the_ladder_tells_who_started_and_whether_there_was_help),
     RUN(only_whole_games_on_an_empty_board_of_size_5_or_more_count),
     RUN(three_losses_in_a_row_suggest_the_step_below),
     RUN(against_a_level_that_cannot_lose_a_draw_is_the_prize),
     RUN(puzzles_get_harder_as_they_are_solved), RUN(day_numbers_follow_the_calendar),
     RUN(a_streak_needs_every_day_and_no_other_days_puzzle_mends_it),
     RUN(a_streak_survives_flights_both_ways_and_midnight),
     RUN(a_dailys_result_counts_its_tries_and_never_changes),
     RUN(help_that_is_fetched_from_another_game_is_help), RUN(undoing_a_win_says_what_it_costs),
     RUN(a_puzzle_that_gets_away_counts_as_a_try))
