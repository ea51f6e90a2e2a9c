/* A new game is what was chosen, whatever was on the board before. */
#include "device.h"
#include "dialog.h"
#include "play/ladder.h"
#include "view/page.h"
#include "words/topics.h"

static Controller *controller;

#define GAME game_of(controller)

static void begin(const char *game, const char *options, const char *level) {
    controller_free(controller);
    controller = controller_for(game, options, level);
}

static void choose(const char *picks) {
    assert_true(confirm_dialog(controller, picks));
}

static void take_next_step(void) {
    play(controller, next_step(session_of(controller)).line.chars);
}

static bool is_on(const char *options) {
    Rules rules = rules_for(rules_of(controller)->game->id, options);
    return rules_equal(rules_of(controller), &rules);
}

static bool is_against(const char *level) {
    return opponent_of(GAME)->level == level_named(rules_of(controller), level);
}

static bool person_starts(void) {
    return history_of(controller)->first == GAME->own;
}

/* Each game, a setup of it that the starter wins, and the menu that has its boards. */
static const char *const setups[][3] = {
    {"crossways", "setup; c3-c4; play", "Size"},
    {"crossed-corners", "setup; board xx../..../..../...o line 3; play", "Board"},
    {"switching", "setup; clear; s-a a-t a-t; play", "Network"},
};

TEST(a_setup_is_left_behind_by_play_take_on_and_the_dialog) {
    for (int i = 0; i < COUNT_OF(setups); i++) {
        for (int way = 0; way < 4; way++) {
            begin(setups[i][0], "", "easy");
            play(controller, setups[i][1]);
            if (way > 0)
                play_best(controller);
            if (way < 2)
                press_play(controller);
            else if (way == 2)
                take_next_step();
            else
                choose("");
            assert_true(is_on(""));
            assert_false(GAME->uncounted);
        }
    }
}

TEST(play_leaves_a_setup_behind_after_a_restart) {
    Device device;
    Rules rules = rules_for("crossways", "size 7");
    device_open(&device, &rules);
    play(device.tabs[0], "setup; c3-c4; play; a1-a2");
    device_sync(&device, 0);
    device_reload(&device, 0);
    press_play(device.tabs[0]);
    assert_true(rules_equal(rules_of(device.tabs[0]), &rules));
    device_close(&device);
}

TEST(a_setup_can_be_chosen_again) {
    for (int i = 0; i < COUNT_OF(setups); i++) {
        begin(setups[i][0], "", "easy");
        play(controller, setups[i][1]);
        Rules setup = *rules_of(controller);
        choose(short_printf("Opponent=Hard; %s=This setup", setups[i][2]).chars);
        assert_true(rules_equal(rules_of(controller), &setup) && is_against("hard"));
        play(controller, "resign; new");
        assert_true(rules_equal(rules_of(controller), &setup));
    }
}

TEST(a_listed_board_and_the_players_carry_over) {
    const char *boards[][2] = {
        {"crossways", "size 7"}, {"crossways", "size 6x5"}, {"switching", "network cube"}};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        begin(boards[i][0], boards[i][1], "hard");
        play(controller, "side blue; resign");
        press_play(controller);
        assert_true(person_starts());
        play(controller, "resign");
        choose("");
        assert_true(is_on(boards[i][1]) && is_against("hard") && GAME->own == 1);
        assert_false(person_starts());
    }
}

TEST(a_worksheets_line_gives_the_printed_puzzle) {
    for (int i = 0; i < COUNT_OF(setups); i++) {
        begin(setups[i][0], "", "easy");
        play(controller, "puzzle easy 42001");
        Record printed = GAME->record;
        play(controller, "back");
        play(controller, setups[i][1]);
        play(controller, "puzzle easy 42001");
        assert_int_equal(record_relation(&GAME->record, &printed), RECORD_SAME);
        play(controller, "puzzle medium; puzzle 42001");
        assert_int_equal(record_relation(&GAME->record, &printed), RECORD_SAME);
    }
}

TEST(values_that_were_left_on_are_no_help_in_another_game) {
    const char *ways[] = {"values on; daily", "values on; lesson 5", "lesson 5; values on; new",
                          "values on; ladder next"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        begin("crossways", "", "easy");
        play(controller, ways[i]);
        play_best(controller);
        assert_int_equal(GAME->outcome, GAME->own);
        assert_false(GAME->helped || GAME->attempt.aided);
    }
    play(controller, "first red; c3-c4; values on; goto 0; a1-a2");
    assert_true(shows_values(session_of(controller)));
}

TEST(a_setup_is_watched_again_with_the_same_side_to_move) {
    begin("crossways", "size 3", "easy");
    play(controller, "setup; b2-b3; first blue; watch");
    Rules setup = *rules_of(controller);
    for (int time = 0; time < 4; time++) {
        play(controller, "play");
        if (time < 2)
            take_next_step();
        else
            choose("Red's level=Easy");
        assert_true(rules_equal(rules_of(controller), &setup));
        assert_int_equal(history_of(controller)->first, 1);
        assert_int_equal(count_people(GAME), 0);
    }
}

TEST(the_dialog_alternates_starts_by_person_when_only_the_side_changes) {
    begin("crossways", "", "easy");
    for (int game = 1; game < 4; game++) {
        play(controller, "resign");
        choose(game % 2 ? "Your side=Blue" : "Your side=Red");
        assert_int_equal(GAME->own, game % 2);
        assert_int_equal(person_starts(), game % 2 == 0);
    }
}

TEST(a_kept_position_never_counts) {
    const char *ways[] = {"first blue", "c3-c4", "even; c3-c4"};
    for (int i = 0; i < 2 * COUNT_OF(ways); i++) {
        begin("crossways", "", "easy");
        play(controller, ways[i / 2]);
        Record before = GAME->record;
        choose(i % 2 ? "Who starts=Keep this position"
                     : "Opponent=Moth; Who starts=Keep this position");
        assert_true(GAME->uncounted);
        assert_events(EVENT_BRANCHED, EVENT_UNCOUNTED);
        assert_int_equal(record_relation(&GAME->record, &before), RECORD_SAME);
        play_best(controller);
        assert_int_equal(rungs_beaten(controller), 0);
    }
}

TEST(a_position_cannot_be_kept_with_another_board_or_side) {
    const char *picks[] = {"Size=7", "Your side=Blue", "Head start=Even start"};
    begin("crossways", "", "easy");
    play(controller, "c3-c4");
    for (int i = 0; i < COUNT_OF(picks); i++) {
        ShortString both = short_printf("%s; Who starts=Keep this position", picks[i]);
        assert_false(confirm_dialog(controller, both.chars));
        assert_events(REFUSED_POSITION_LOST);
    }
}

TEST(taking_on_the_next_level_gives_a_game_that_can_be_won_and_counts) {
    const char *cases[][4] = {{"crossways", "", "step-14", "perfect"},
                              {"crossways", "size 6x5", "medium", "step-7"},
                              {"crossways", "size 3", "medium", "step-7"},
                              {"switching", "", "expert", "perfect"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin(cases[i][0], cases[i][1], cases[i][2]);
        play_best(controller);
        int beaten = rungs_beaten(controller);
        take_next_step();
        assert_true(is_against(cases[i][3]));
        play_best(controller);
        assert_int_equal(rungs_beaten(controller), beaten + 1);
    }
}

TEST(the_puzzle_after_the_daily_is_of_ones_own_grade) {
    const char *ways[] = {"puzzle", "new", "next", NULL};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        begin("crossways", "", "easy");
        play(controller, "daily");
        play_best(controller);
        if (ways[i])
            play(controller, ways[i]);
        else
            choose("");
        while (do_job(controller)) {
        }
        assert_int_equal(GAME->stage, GRADE_EASY);
    }
}

TEST(the_daily_never_leads_to_a_puzzle_that_was_solved_before) {
    begin("crossways", "", "easy");
    play(controller, "daily");
    play_best(controller);
    play(controller, "puzzle");
    History solved = GAME->record.history;
    play_best(controller);
    play(controller, "daily; puzzle");
    assert_false(history_begins_with(&GAME->record.history, &solved));
}

TEST(back_from_watching_returns_to_where_it_began) {
    const char *places[] = {"setup", "setup; c3-c4",    "puzzle",
                            "daily", "lesson 2; a1-a2", "tutorial"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Device device;
        Rules rules = rules_for("crossways", "");
        device_open(&device, &rules);
        play(device.tabs[0], "a1-a2");
        GameId own = game_of(device.tabs[0])->id;
        play(device.tabs[0], places[i]);
        SavedGame was = *game_of(device.tabs[0]);
        play(device.tabs[0], "watch; step; watch easy easy; new");
        device_sync(&device, 0);
        device_reload(&device, 0);
        play(device.tabs[0], "back");
        assert_true(id_equal(game_of(device.tabs[0])->id, was.id));
        assert_int_equal(record_relation(&game_of(device.tabs[0])->record, &was.record),
                         RECORD_SAME);
        play(device.tabs[0], "back");
        assert_true(id_equal(game_of(device.tabs[0])->id, own));
        device_close(&device);
    }
}

TEST(back_in_another_site_goes_no_further_than_what_its_link_opened) {
    const char *links[] = {"crossways?open=puzzle,easy,7&v=1", "crossways?open=lesson,2&v=1",
                           "crossways?open=play,red,hard&v=1"};
    for (int i = 0; i < COUNT_OF(links); i++) {
        begin("crossways", "", "medium");
        host_of(controller)->embedded = true;
        follow_link(controller, links[i]);
        GameId linked = GAME->id;
        play(controller, "daily; watch; tutorial; back");
        assert_true(id_equal(GAME->id, linked));
        type(controller, "back");
        assert_true(controller->refused);
        assert_lacks(whole_state(controller), "\"command\":\"back\"");
    }
}

TEST(a_new_watch_or_setup_ignores_the_position_on_the_board) {
    for (int i = 0; i < COUNT_OF(setups); i++) {
        begin(setups[i][0], "", "easy");
        play(controller, setups[i][1]);
        play(controller, "watch; step; watch new");
        assert_true(is_on("") && history_of(controller)->count == 0);
        play(controller, "back; setup new");
        assert_true(is_unseated(GAME) && !has_pieces(rules_of(controller)));
        assert_int_equal(rules_of(controller)->graph.edge_count, 0);
    }
}

TEST(an_editors_dialog_changes_the_board_the_starter_and_the_opponent) {
    begin("crossways", "", "easy");
    play(controller, "setup; c3-c4");
    Rules setup = *rules_of(controller);
    choose("Size=3; First to move=Blue; Opponent=Hard");
    assert_true(is_unseated(GAME) && is_on("size 3") && is_against("hard"));
    assert_int_equal(history_of(controller)->first, 1);
    play(controller, "undo");
    assert_true(rules_equal(rules_of(controller), &setup) && history_of(controller)->first == 0);
}

TEST(a_game_from_a_setup_is_shared_with_its_level) {
    begin("crossways", "", "medium");
    play(controller, "setup; c3-c4; first blue; level perfect");
    Rules setup = *rules_of(controller);
    Text json = {0};
    write_links(session_of(controller), &json);
    char *link =
        strstr(strstr(json.chars, "A game from it"), "\"link\":\"") + strlen("\"link\":\"");
    *strchr(link, '"') = '\0';
    begin("crossways", "", "medium");
    follow_link(controller, link);
    assert_true(is_against("perfect"));
    assert_true(rules_equal(rules_of(controller), &setup) && GAME->own == 1 && person_starts());
    text_free(&json);
}

MAIN(RUN(a_setup_is_left_behind_by_play_take_on_and_the_dialog),
     RUN(play_leaves_a_setup_behind_after_a_restart), RUN(a_setup_can_be_chosen_again),
     RUN(a_listed_board_and_the_players_carry_over),
     RUN(a_worksheets_line_gives_the_printed_puzzle),
     RUN(values_that_were_left_on_are_no_help_in_another_game),
     RUN(a_setup_is_watched_again_with_the_same_side_to_move),
     RUN(the_dialog_alternates_starts_by_person_when_only_the_side_changes),
     RUN(a_kept_position_never_counts), RUN(a_position_cannot_be_kept_with_another_board_or_side),
     RUN(taking_on_the_next_level_gives_a_game_that_can_be_won_and_counts),
     RUN(the_puzzle_after_the_daily_is_of_ones_own_grade),
     RUN(the_daily_never_leads_to_a_puzzle_that_was_solved_before),
     RUN(back_from_watching_returns_to_where_it_began),
     RUN(back_in_another_site_goes_no_further_than_what_its_link_opened),
     RUN(a_new_watch_or_setup_ignores_the_position_on_the_board),
     RUN(an_editors_dialog_changes_the_board_the_starter_and_the_opponent),
     RUN(a_game_from_a_setup_is_shared_with_its_level))
