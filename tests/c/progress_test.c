/* The ladder, the puzzles' grades and the daily streak. */
#include "support.h"

#include "core/calendar.h"
#include "play/ladder.h"
#include "play/solved.h"
#include "store/backup.h"

static Feats feats(const Controller *controller) {
    return feats_of(library_of(controller), rules_of(controller)->game);
}

/* What a backup of it gives on a new device. */
static Controller *restored(const Controller *controller) {
    Controller *fresh = controller_for(rules_of(controller)->game->id, "", "medium");
    Text backup = {0};
    backup_write(library_of(controller), "", &backup);
    host_of(fresh)->today = host_of(controller)->today;
    host_of(fresh)->now = host_of(controller)->now;
    assert_lacks(import(fresh, backup.chars), "could not be read");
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
    assert_contains(play_best(controller), "For a harder game, choose level step-3.");
    assert_contains(play(controller, "ladder"), "Step 2: Beaten starting, with help.\n");
    play(controller, "new");
    play_best(controller);
    assert_contains(play(controller, "ladder"),
                    "Step 2: Beaten starting, with help. Beaten moving second, without help.\n");
    play(controller, "new; side blue; first blue");
    play_best(controller);
    play(controller, "first blue; hint");
    play_best(controller);
    delete_all(controller);
    Controller *copy = restored(controller);
    const char *said = play(copy, "ladder");
    assert_contains(said, "1 of 15 steps beaten. Choose ladder next to take on Step 3.");
    assert_contains(said, "Step 2: Beaten starting, without help.");
    assert_contains(said, "Perfect can only be beaten when you start.");
    assert_contains(play(copy, "size 3; ladder next"), "5 by 5. You are Red, against Step 3.");
    assert_contains(play(copy, "score reset; ladder"), "0 of 15");
    assert_contains(play(copy, "score restore; ladder"), "1 of 15");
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
        assert_contains(play_best(controller), "You win!");
        assert_int_equal(feats(controller).beaten, i + 1 == COUNT_OF(starts));
        controller_free(controller);
    }
}

TEST(three_losses_in_a_row_suggest_the_step_below) {
    Controller *controller = controller_for("crossways", "", "medium");
    assert_lacks(play(controller, "resign; new; resign"), "easier");
    assert_contains(play(controller, "new; resign"), "For an easier game, choose level step-5.");
    assert_contains(whole_state(controller), "Step down to Step 5");
    play(controller, "level step-5; first red");
    assert_contains(play_best(controller), "choose level medium.");
    assert_lacks(play(controller, "level medium; resign"), "easier");
    assert_lacks(play(controller, "level easy; resign; new; resign; new; resign"), "easier");
    assert_contains(play(controller, "level perfect"),
                    "Perfect can only be beaten when you start.");
    play(controller, "first red");
    assert_lacks(play_best(controller), "harder");
    controller_free(controller);
}

TEST(against_a_level_that_cannot_lose_a_draw_is_the_prize) {
    Controller *controller = controller_for("crossed-corners", "", "medium");
    assert_contains(play(controller, "level hard"),
                    "Hard cannot be beaten, so a draw is the prize.");
    assert_contains(play_best(controller), "It is a draw.");
    assert_contains(play(controller, "ladder"), "Hard: Held to a draw starting, without help.");
    assert_lacks(play(controller, "line 3; level"), "cannot be beaten");
    controller_free(controller);
}

TEST(puzzles_get_harder_as_they_are_solved) {
    Controller *controller = controller_for("crossways", "", "medium");
    const char *said = play(controller, "puzzle; next; resign; next");
    for (int solved = 0; solved < 8; solved++, said = play(controller, "next")) {
        assert_contains(said, solved < 3   ? "Easy puzzle"
                              : solved < 6 ? "Medium puzzle"
                                           : "Hard puzzle");
        assert_int_equal(strstr(play_best(controller), "The next one is") != NULL,
                         solved == 2 || solved == 5);
    }
    delete_all(controller);
    Controller *copy = restored(controller);
    assert_contains(play(copy, "puzzle"), "Hard puzzle");
    assert_contains(play(copy, "back; puzzle 7"), "Easy puzzle");
    controller_free(copy);
    controller_free(controller);
}

/* The local date and hour, in a zone so many hours ahead of UTC. */
static void set_clock(Controller *controller, int date, int hour, int zone) {
    enum { HOUR_MS = 3600000 };
    Host *host = host_of(controller);
    host->today = date_name(date);
    host->zone = zone * HOUR_MS;
    host->now = (int64_t)day_number(date) * DAY_MS + (int64_t)(hour - zone) * HOUR_MS;
}

static int streak(const Controller *controller) {
    return current_streak(library_of(controller), host_of(controller));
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
        assert_contains(play_best(controller),
                        "Only a puzzle solved on its own day adds to the streak.");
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
    assert_contains(play(controller, "daily"), "Puzzle solved.");
    assert_int_equal(streak(controller), 3);
    set_clock(controller, 20270305, 23, -10);
    play(controller, "daily");
    set_clock(controller, 20270306, 0, -10);
    assert_contains(play_best(controller), "Streak: 4 days.");
    delete_all(controller);
    Controller *copy = restored(controller);
    assert_int_equal(streak(copy), 4);
    controller_free(copy);
    controller_free(controller);
}

TEST(a_dailys_result_counts_its_tries_and_gives_nothing_away) {
    Controller *controller = controller_for("crossways", "", "medium");
    const Session *session = session_of(controller);
    assert_contains(type(controller, "daily result"), "not been solved yet");
    play(controller, "daily");
    Valuation valuation = valuation_of(open_rules(session), &session->state.position);
    Move wrong = 0;
    while (!is_legal(open_rules(session), &session->state.position, wrong) ||
           valuation.of[wrong].value == WIN)
        wrong++;
    type_place(controller, wrong);
    play(controller, "back; daily");
    play_best(controller);
    const char *result =
        "Crisscross: Crossways, 2027-01-31.\nSolved on try 2, without help. Streak: 1 day.";
    assert_string_equal(play(controller, "daily result"), result);
    assert_contains(play(controller, "undo; hint; back; daily"), "Solved already.");
    assert_string_equal(play(controller, "back; daily result"), result);
    assert_int_equal(count_games(controller), 1);
    play(controller, "daily 2027-02-01; hint; back; daily 2027-02-01");
    assert_contains(play_best(controller), "Solved at the first try, with help.");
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
    assert_contains(play_best(controller), "with help.");
    controller_free(controller);
}

TEST(undoing_a_win_says_what_it_costs) {
    Controller *controller = controller_for("crossways", "", "easy");
    play(controller, "level step three, please");
    play_best(controller);
    assert_contains(play(controller, "undo"), "The win no longer counts; redo brings it back.");
    assert_contains(play(controller, "redo; ladder"), "Step 3: Beaten starting, without help.");
    controller_free(controller);
}

TEST(a_puzzle_that_gets_away_counts_as_a_try) {
    Controller *controller = controller_for("crossways", "", "hard");
    const Session *session = session_of(controller);
    Random random = {1};
    play(controller, "puzzle medium 7; b2-c2");
    while (!is_over(session))
        type_place(controller, random_move(open_rules(session), &session->state.position, &random));
    assert_contains(play(controller, "undo"), "Took back");
    play(controller, "goto 18");
    assert_contains(play_best(controller), "Solved on try 2, with help.");
    controller_free(controller);
}

MAIN(RUN(a_puzzle_that_gets_away_counts_as_a_try),
     RUN(help_that_is_fetched_from_another_game_is_help), RUN(undoing_a_win_says_what_it_costs),
     RUN(the_ladder_tells_who_started_and_whether_there_was_help),
     RUN(only_whole_games_on_an_empty_board_of_size_5_or_more_count),
     RUN(three_losses_in_a_row_suggest_the_step_below),
     RUN(against_a_level_that_cannot_lose_a_draw_is_the_prize),
     RUN(puzzles_get_harder_as_they_are_solved), RUN(day_numbers_follow_the_calendar),
     RUN(a_streak_needs_every_day_and_no_other_days_puzzle_mends_it),
     RUN(a_streak_survives_flights_both_ways_and_midnight),
     RUN(a_dailys_result_counts_its_tries_and_gives_nothing_away))
