/* Whole visits as a person makes them on the page, with reloads, checked without a browser. */
#include "device.h"

#include "view/page.h"

static Device device;

static Controller *open_device(const char *game) {
    Rules rules = rules_for(game, "");
    device_open(&device, &rules);
    return device.tabs[0];
}

static Controller *reload(void) {
    device_sync(&device, 0);
    device_reload(&device, 0);
    return device.tabs[0];
}

static void follow_hints(Controller *controller) {
    while (position_of(controller)->outcome == ONGOING) {
        type_place(controller, expect(controller, "hint move", EVENT_HINT)->hint.move);
        assert_false(controller->refused);
    }
}

TEST(following_the_hints_beats_perfect_from_the_first_move) {
    Controller *controller = controller_for("crossways", "", "perfect");
    follow_hints(controller);
    assert_won(controller);
    controller_free(controller);
}

TEST(the_lesson_is_won_by_hints_across_reloads_while_the_own_game_waits) {
    Controller *controller = open_device("crossways");
    play(controller, "c3-c4; lesson");
    for (int stage = 1; stage < 5; stage++) {
        follow_hints(controller);
        assert_task_done(controller);
        play(controller, "next");
        controller = reload();
    }
    assert_seats(controller, "you perfect");
    follow_hints(controller);
    assert_events(EVENT_TASK_ENDED);
    assert_false(hints_of(session_of(controller)).done); /* the last stage counts only unaided */
    play(controller, "back");
    assert_seats(controller, "you medium");
    assert_contains(moves_of(game_of(controller)), "c3-c4 ");
    device_close(&device);
}

TEST(the_daily_puzzle_is_solved_by_its_hints) {
    const char *games[] = {"crossways", "crossed-corners"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Controller *controller = controller_for(games[i], "", "medium");
        play(controller, "daily");
        follow_hints(controller);
        assert_task_done(controller);
        controller_free(controller);
    }
}

TEST(who_starts_alternates_across_reloads) {
    Controller *controller = open_device("crossways");
    for (int game = 1; game <= 3; game++) {
        play(controller, "resign");
        controller = reload();
        play(controller, "new");
        assert_int_equal(history_of(controller)->first, game % 2);
    }
    assert_score(controller, "0-2-0 0-1-0");
    device_close(&device);
}

TEST(a_button_takes_new_game_back_after_a_reload) {
    Controller *controller = open_device("crossways");
    expect(controller, "c3-c4; new", EVENT_LEFT_GAME);
    controller = reload();
    assert_contains(whole_state(controller), "\"Back to your game\",\"command\":\"back\"");
    play(controller, "back");
    assert_contains(moves_of(game_of(controller)), "c3-c4 ");
    device_close(&device);
}

TEST(each_ending_says_why_and_has_one_next_step) {
    const struct {
        const char *game, *link, *lines, *said, *step;
    } endings[] = {
        {"crossways", NULL, "c3-c4; resign", "Good try! You resigned.", "See what went wrong"},
        {"tic-tac-toe", NULL, "level human; a1; b1; c1; b2; b3; a2; c2; c3; a3",
         "full. X 0, O 0, drawn 1", "Play again"},
        {"four-patch", "four-patch?moves=a1,d1,a2,d2,b1,d3&v=1", "b2",
         "You made 4 in a row or a 2 by 2 block.", "Send the link"},
        {"crossways", NULL, "lesson; resign", "Blue wins", "Try again"},
        {"tic-tac-toe", NULL, "watch; board xx./.../...; step", "X wins", "Watch again"},
    };
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Controller *controller = controller_for(endings[i].game, "", "medium");
        if (endings[i].link)
            follow_link(controller, endings[i].link);
        play(controller, endings[i].lines);
        Text view = {0};
        write_view(session_of(controller), &view);
        assert_contains(strstr(view.chars, "\"panel\""), endings[i].said);
        char *primary = strstr(view.chars, "\"primary\"");
        assert_non_null(primary);
        assert_lacks(primary + 1, "\"primary\"");
        *primary = '\0';
        assert_contains(strrchr(view.chars, '{'), endings[i].step);
        text_free(&view);
        controller_free(controller);
    }
}

TEST(a_damaged_link_names_its_fault_and_changes_nothing) {
    const char *links[][2] = {
        {"crossways?size=5&moves=c3-c4,c4", "Its end is missing"},
        {"crossways?moves=c3-d4&v=1", "C3 to D4 is diagonal"},
        {"crossways?v=2", "It has version 2"},
        {"crossways?open=resign&v=1", "It opens \"resign\", which this release does not have"},
        {"crossways?open=lesson,9&v=1", "1 to 5"},
        {"crossways?open=play,green,hard&v=1", "\"green\""},
        {"crossways?open=play,red,genius&v=1", "\"genius\""},
        {"crossways?open=puzzle,hard,x1&v=1", "seed"},
        {"crossways?moves=a1-a2&open=setup&v=1", "A setup has only a board and a starter"},
    };
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "c3-c4");
    char *before = strdup(whole_state(controller));
    for (int i = 0; i < COUNT_OF(links); i++) {
        assert_contains(follow_link(controller, links[i][0]), links[i][1]);
        assert_string_equal(whole_state(controller), before);
    }
    free(before);
    controller_free(controller);
}

MAIN(RUN(following_the_hints_beats_perfect_from_the_first_move),
     RUN(the_lesson_is_won_by_hints_across_reloads_while_the_own_game_waits),
     RUN(the_daily_puzzle_is_solved_by_its_hints), RUN(who_starts_alternates_across_reloads),
     RUN(a_button_takes_new_game_back_after_a_reload),
     RUN(each_ending_says_why_and_has_one_next_step),
     RUN(a_damaged_link_names_its_fault_and_changes_nothing))
