/* The ladder, the puzzles' grades and the daily streak. */
#include "support.h"

#include "core/calendar.h"
#include "play/ladder.h"
#include "play/solved.h"
#include "store/backup.h"

static Feats feats(const Conversation *talk) {
    return feats_of(&talk->session.library, open_rules(&talk->session)->game);
}

/* What a backup of it gives on a new device. */
static Conversation *restored(const Conversation *talk) {
    Conversation *fresh = talk_for(open_rules(&talk->session)->game->id, "", "medium");
    Text backup = {0};
    backup_write(&talk->session.library, "", &backup);
    fresh->session.host.today = talk->session.host.today;
    fresh->session.host.now = talk->session.host.now;
    assert_lacks(import(fresh, backup.chars), "could not be read");
    text_free(&backup);
    return fresh;
}

static void delete_all(Conversation *talk) {
    while (count_games(talk) > 0)
        assert_true(conversation_end(
            talk, conversation_begin(talk) &&
                      library_delete(&talk->session.library, game_numbered(talk, 1)->id, &error)));
}

TEST(the_ladder_tells_who_started_and_whether_there_was_help) {
    Conversation *talk = talk_for("crossways", "", "step-2");
    play(talk, "hint");
    assert_contains(play_best(talk), "For a harder game, choose level step-3.");
    assert_contains(play(talk, "ladder"), "Step 2: Beaten starting, with help.\n");
    play(talk, "new");
    play_best(talk);
    assert_contains(play(talk, "ladder"),
                    "Step 2: Beaten starting, with help. Beaten moving second, without help.\n");
    play(talk, "new; side blue; first blue");
    play_best(talk);
    play(talk, "first blue; hint");
    play_best(talk);
    delete_all(talk);
    Conversation *copy = restored(talk);
    const char *said = play(copy, "ladder");
    assert_contains(said, "1 of 15 steps beaten. Choose ladder next to take on Step 3.");
    assert_contains(said, "Step 2: Beaten starting, without help.");
    assert_contains(said, "Perfect can only be beaten when you start.");
    assert_contains(play(copy, "size 3; ladder next"), "5 by 5. You are Red, against Step 3.");
    assert_contains(play(copy, "score reset; ladder"), "0 of 15");
    assert_contains(play(copy, "score restore; ladder"), "1 of 15");
    conversation_free(copy);
    conversation_free(talk);
}

TEST(only_whole_games_on_an_empty_board_of_size_5_or_more_count) {
    const char *starts[] = {"size 4",
                            "setup; c3-c4; play",
                            "level easy; c3-c4; level step-2",
                            "c3-c4; a1-a2; goto 2",
                            "puzzle",
                            "size 6"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Conversation *talk = talk_for("crossways", "", "easy");
        play(talk, starts[i]);
        assert_contains(play_best(talk), "You win!");
        assert_int_equal(feats(talk).beaten, i + 1 == COUNT_OF(starts));
        conversation_free(talk);
    }
}

TEST(three_losses_in_a_row_suggest_the_step_below) {
    Conversation *talk = talk_for("crossways", "", "medium");
    assert_lacks(play(talk, "resign; new; resign"), "easier");
    assert_contains(play(talk, "new; resign"), "For an easier game, choose level step-5.");
    assert_contains(whole_state(talk), "Step down to Step 5");
    play(talk, "level step-5; first red");
    assert_contains(play_best(talk), "choose level medium.");
    assert_lacks(play(talk, "level medium; resign"), "easier");
    assert_lacks(play(talk, "level easy; resign; new; resign; new; resign"), "easier");
    assert_contains(play(talk, "level perfect"), "Perfect can only be beaten when you start.");
    play(talk, "first red");
    assert_lacks(play_best(talk), "harder");
    conversation_free(talk);
}

TEST(against_a_level_that_cannot_lose_a_draw_is_the_prize) {
    Conversation *talk = talk_for("crossed-corners", "", "medium");
    assert_contains(play(talk, "level hard"), "Hard cannot be beaten, so a draw is the prize.");
    assert_contains(play_best(talk), "It is a draw.");
    assert_contains(play(talk, "ladder"), "Hard: Held to a draw starting, without help.");
    assert_lacks(play(talk, "line 3; level"), "cannot be beaten");
    conversation_free(talk);
}

TEST(puzzles_get_harder_as_they_are_solved) {
    Conversation *talk = talk_for("crossways", "", "medium");
    const char *said = play(talk, "puzzle; next; resign; next");
    for (int solved = 0; solved < 8; solved++, said = play(talk, "next")) {
        assert_contains(said, solved < 3   ? "Easy puzzle"
                              : solved < 6 ? "Medium puzzle"
                                           : "Hard puzzle");
        assert_int_equal(strstr(play_best(talk), "The next one is") != NULL,
                         solved == 2 || solved == 5);
    }
    delete_all(talk);
    Conversation *copy = restored(talk);
    assert_contains(play(copy, "puzzle"), "Hard puzzle");
    assert_contains(play(copy, "back; puzzle 7"), "Easy puzzle");
    conversation_free(copy);
    conversation_free(talk);
}

/* The local date and hour, in a zone so many hours ahead of UTC. */
static void set_clock(Conversation *talk, int date, int hour, int zone) {
    enum { HOUR_MS = 3600000 };
    Host *host = &talk->session.host;
    host->today = date_name(date);
    host->zone = zone * HOUR_MS;
    host->now = (int64_t)day_number(date) * DAY_MS + (int64_t)(hour - zone) * HOUR_MS;
}

static int streak(const Conversation *talk) {
    return current_streak(&talk->session.library, &talk->session.host);
}

static int solve_daily(Conversation *talk, int date, int hour, int zone) {
    set_clock(talk, date, hour, zone);
    play(talk, "daily");
    play_best(talk);
    return streak(talk);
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
    Conversation *talk = talk_for("crossways", "", "medium");
    assert_int_equal(solve_daily(talk, 20261231, 0, 1), 1);
    assert_int_equal(solve_daily(talk, 20270101, 23, 1), 2);
    set_clock(talk, 20270102, 23, 1);
    assert_int_equal(streak(talk), 2);
    set_clock(talk, 20270103, 0, 1);
    assert_int_equal(streak(talk), 0);
    for (int day = 2; day <= 4; day += 2) {
        play(talk, name_of("daily 2027-01-0%d", day).chars);
        assert_contains(play_best(talk), "Only a puzzle solved on its own day adds to the streak.");
    }
    assert_int_equal(solve_daily(talk, 20270103, 0, 1), 1);
    conversation_free(talk);
}

TEST(a_streak_survives_flights_both_ways_and_midnight) {
    Conversation *talk = talk_for("crossed-corners", "", "medium");
    assert_int_equal(solve_daily(talk, 20270301, 21, -8), 1);
    set_clock(talk, 20270303, 7, 11); /* the 2nd never came */
    assert_int_equal(streak(talk), 1);
    assert_int_equal(solve_daily(talk, 20270303, 8, 11), 2);
    assert_int_equal(solve_daily(talk, 20270304, 1, 13), 3);
    set_clock(talk, 20270303, 12, -10); /* and the 3rd came twice */
    assert_contains(play(talk, "daily"), "Puzzle solved.");
    assert_int_equal(streak(talk), 3);
    set_clock(talk, 20270305, 23, -10);
    play(talk, "daily");
    set_clock(talk, 20270306, 0, -10);
    assert_contains(play_best(talk), "Streak: 4 days.");
    delete_all(talk);
    Conversation *copy = restored(talk);
    assert_int_equal(streak(copy), 4);
    conversation_free(copy);
    conversation_free(talk);
}

TEST(a_dailys_result_counts_its_tries_and_gives_nothing_away) {
    Conversation *talk = talk_for("crossways", "", "medium");
    const Session *session = &talk->session;
    assert_contains(type(talk, "daily result"), "not been solved yet");
    play(talk, "daily");
    Valuation valuation = valuation_of(open_rules(session), &session->state.position);
    Move wrong = 0;
    while (!is_legal(open_rules(session), &session->state.position, wrong) ||
           valuation.of[wrong].value == WIN)
        wrong++;
    type_place(talk, wrong);
    play(talk, "back; daily");
    play_best(talk);
    const char *result =
        "Crisscross: Crossways, 2027-01-31.\nSolved on try 2, without help. Streak: 1 day.";
    assert_string_equal(play(talk, "daily result"), result);
    assert_contains(play(talk, "undo; hint; back; daily"), "Solved already.");
    assert_string_equal(play(talk, "back; daily result"), result);
    assert_int_equal(count_games(talk), 1);
    play(talk, "daily 2027-02-01; hint; back; daily 2027-02-01");
    assert_contains(play_best(talk), "Solved at the first try, with help.");
    conversation_free(talk);
}

TEST(help_that_is_fetched_from_another_game_is_help) {
    const char *detours[] = {"watch; step", "level easy; hint", "setup; play; proof",
                             "watch; values"};
    for (int i = 0; i <= COUNT_OF(detours); i++) {
        Conversation *talk = talk_for("crossways", "", "hard");
        play(talk, "c3-c4");
        play(talk, i < COUNT_OF(detours) ? detours[i] : "watch");
        assert_int_equal(game_numbered(talk, 1)->helped, i < COUNT_OF(detours));
        conversation_free(talk);
    }
    Conversation *talk = talk_for("crossways", "", "hard");
    play(talk, "daily 2027-01-31; watch; step; daily 2027-01-31");
    assert_contains(play_best(talk), "with help.");
    conversation_free(talk);
}

TEST(undoing_a_win_says_what_it_costs) {
    Conversation *talk = talk_for("crossways", "", "easy");
    play(talk, "level step three, please");
    play_best(talk);
    assert_contains(play(talk, "undo"), "The win no longer counts; redo brings it back.");
    assert_contains(play(talk, "redo; ladder"), "Step 3: Beaten starting, without help.");
    conversation_free(talk);
}

TEST(a_puzzle_that_gets_away_counts_as_a_try) {
    Conversation *talk = talk_for("crossways", "", "hard");
    const Session *session = &talk->session;
    Random random = {1};
    play(talk, "puzzle medium 7; b2-c2");
    while (!is_over(session))
        type_place(talk, random_move(open_rules(session), &session->state.position, &random));
    assert_contains(play(talk, "undo"), "Took back");
    play(talk, "goto 18");
    assert_contains(play_best(talk), "Solved on try 2, with help.");
    conversation_free(talk);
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
