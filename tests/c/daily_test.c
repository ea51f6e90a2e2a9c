/* The daily puzzle's number, calendar, picture and link. progress_test.c has the plain streak. */
#include "support.h"

#include "core/calendar.h"
#include "play/solved.h"
#include "words/daily.h"

enum { HAWAII = -10, TOKYO = 9 };

#define LINK "crossways?open=daily,2027-03-02&v=1"

static void solve(Controller *controller, const char *line) {
    play(controller, line);
    play_best(controller);
    assert_task_done(controller);
}

/* Somebody with a streak of one, from 28 February. */
static Controller *regular_in(int zone) {
    Controller *controller = controller_for("crossways", "", "medium");
    set_clock(controller, 20270228, 12, zone);
    solve(controller, "daily");
    return controller;
}

TEST(dates_are_counted_both_ways) {
    for (int days = -30000; days <= 60000; days += 13) {
        int date = date_after(FIRST_DAILY, days);
        int read;
        assert_true(read_date(date_name(date).chars, &read, &error));
        assert_int_equal(day_number(date), day_number(FIRST_DAILY) + days);
    }
    assert_int_equal(date_after(20280228, 1), 20280229);
    assert_int_equal(weekday_of(20261228), 0);
    assert_int_equal(weekday_of(19691228), 6);
}

TEST(a_number_opens_its_dates_puzzle_and_earlier_dates_still_open) {
    Controller *controller = controller_for("crossed-corners", "", "medium");
    play(controller, "daily 2027-01-01; daily 32; daily #32; daily puzzle 32");
    assert_int_equal(game_of(controller)->attempt.date, 20270101);
    assert_int_equal(count_games(controller), 1);
    assert_contains(play(controller, "daily 1"), "Daily puzzle #1. This one is for 1 December.");
    assert_contains(play(controller, "daily 1999-12-31"), "Daily puzzle of 31 December 1999.");
    const char *bad[] = {"daily 0", "daily 63", "daily -1", "daily calendar 2027-13"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        expect_refusal(controller, bad[i], REFUSED_WITH_ERROR);
    controller_free(controller);
}

TEST(the_calendar_lists_each_months_solved_and_begun_days) {
    Controller *controller = controller_for("crossed-corners", "", "medium");
    set_clock(controller, 20270110, 12, 0);
    solve(controller, "daily 31");
    solve(controller, "daily 33");
    solve(controller, "daily");
    assert_contains(play(controller, "daily 35; daily calendar"),
                    "#32 on 1 January to #41 on 10 January. Solved: #33, #41. Begun: #35.");
    assert_contains(play(controller, "daily calendar 2026-12"), "December. Solved: #31. Streak");
    assert_int_equal(days_of_month(host_of(controller), 19990101).first, FIRST_DAILY);
    assert_int_equal(days_of_month(host_of(controller), 20300101).last, 20270110);
    controller_free(controller);
}

TEST(the_picture_shows_tries_and_help_and_the_link_only_the_date) {
    static const struct {
        int misses;
        bool aided;
        const char *picture;
    } cases[] = {{0, false, "\n★★★  ✔\n"},
                 {0, true, "\n★★☆  ✔\n"},
                 {2, false, "\n★★☆  ✘✘✔\n"},
                 {MOST_MISSES, true, "\n★☆☆  ✘✘✘✘✘…✔\n"}};
    Controller *controller = controller_for("crossways", "", "medium");
    solve(controller, "daily 2027-03-02");
    assert_string_equal(offered_link(controller), LINK);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SavedGame daily = *game_of(controller);
        Text text = {0};
        daily.attempt.misses = cases[i].misses;
        daily.attempt.aided = cases[i].aided;
        say_result_to_share(session_of(controller), &daily, true, &text);
        assert_contains(text.chars, cases[i].picture);
        text_free(&text);
    }
    controller_free(controller);
}

TEST(a_link_is_the_friends_own_daily_and_counts_once) {
    Controller *friend = controller_for("tic-tac-toe", "", "medium");
    set_clock(friend, 20270302, 12, TOKYO);
    follow_link(friend, LINK);
    play_best(friend);
    follow_link(friend, LINK);
    assert_task_done(friend);
    play(friend, "back");
    follow_link(friend, LINK);
    expect(friend, "daily", EVENT_TASK_ENDED);
    assert_int_equal(count_games(friend), 1);
    assert_int_equal(streak(friend), 1);
    controller_free(friend);
}

TEST(a_puzzle_offers_your_game_only_if_one_was_begun) {
    Controller *controller = controller_for("tic-tac-toe", "", "medium");
    set_clock(controller, 20270302, 12, TOKYO);
    play(controller, "daily");
    assert_contains(whole_state(controller), "\"Back to playing\",\"command\":\"back\"");
    play(controller, "back; b2; daily");
    assert_contains(whole_state(controller), "\"Back to your game\",\"command\":\"back\"");
    controller_free(controller);
}

TEST(tomorrows_link_from_further_east_counts_when_its_day_comes) {
    for (int today_too = 0; today_too < 2; today_too++) {
        Controller *friend = regular_in(HAWAII);
        set_clock(friend, 20270301, 15, HAWAII);
        follow_link(friend, LINK);
        assert_contains(play_best(friend), "It joins your streak on 2 March.");
        assert_int_equal(streak(friend), 1);
        if (today_too)
            solve(friend, "daily");
        assert_int_equal(streak(friend), 1 + today_too);
        set_clock(friend, 20270302, 0, HAWAII);
        assert_int_equal(streak(friend), today_too ? 3 : 1);
        controller_free(friend);
    }
}

TEST(yesterdays_link_is_solved_for_its_day_and_mends_no_streak) {
    Controller *friend = regular_in(TOKYO);
    set_clock(friend, 20270303, 9, TOKYO);
    follow_link(friend, LINK);
    play_best(friend);
    assert_int_equal(state_of_day(library_of(friend), rules_of(friend)->game, 20270302),
                     DAY_SOLVED);
    assert_int_equal(streak(friend), 0);
    controller_free(friend);
}

TEST(a_puzzle_solved_days_early_counts_only_if_it_is_opened_on_its_day) {
    Controller *controller = regular_in(0);
    solve(controller, "daily 2027-03-02");
    set_clock(controller, 20270301, 1, 0);
    solve(controller, "daily");
    set_clock(controller, 20270302, 12, 0);
    assert_int_equal(streak(controller), 2);
    play(controller, "daily; daily");
    assert_int_equal(streak(controller), 3);
    controller_free(controller);
}

MAIN(RUN(dates_are_counted_both_ways),
     RUN(a_number_opens_its_dates_puzzle_and_earlier_dates_still_open),
     RUN(the_calendar_lists_each_months_solved_and_begun_days),
     RUN(the_picture_shows_tries_and_help_and_the_link_only_the_date),
     RUN(a_link_is_the_friends_own_daily_and_counts_once),
     RUN(a_puzzle_offers_your_game_only_if_one_was_begun),
     RUN(tomorrows_link_from_further_east_counts_when_its_day_comes),
     RUN(yesterdays_link_is_solved_for_its_day_and_mends_no_streak),
     RUN(a_puzzle_solved_days_early_counts_only_if_it_is_opened_on_its_day))
