/* The tutorial and the lesson. */
#include "device.h"

#include "crossways/board.h"
#include "play/activities/activities.h"
#include "play/ladder.h"
#include "play/scene.h"

/* What a prompt that names no move is asking for, by its place in the part. */
static Tactic tactic_asked(int part, int turn) {
    return part == 0 || turn > 1 ? WINS_AT_ONCE : turn == 0 ? BLOCKS_A_WIN : MAKES_TWO_THREATS;
}

static void try_every_other_move(Controller *controller, int part, int turn) {
    const Session *session = session_of(controller);
    const Position *position = position_of(controller);
    Hints hints = hints_of(session);
    Tactic asked = hints.suggested == NO_MOVE
                       ? tactic_asked(part, turn)
                       : tactic_of(open_rules(session), position, hints.wanted);
    for (Move move = 0; move < open_rules(session)->places; move++) {
        if (!is_legal(open_rules(session), position, move))
            continue;
        if (asked != QUIET)
            assert_int_equal(tactic_of(open_rules(session), position, move) == asked,
                             move == hints.wanted);
        if (move == hints.wanted)
            continue;
        type_place(controller, move);
        assert_true(controller->refused);
    }
}

TEST(each_tutorial_prompt_fits_one_move_and_outlasts_a_reload) {
    for (int game = 0; game_at(game); game++) {
        if (!game_at(game)->tutorial)
            continue;
        static Device device;
        Rules rules = rules_preset(game_at(game));
        int moves = 0;
        device_open(&device, &rules);
        for (int part = 0; part < TUTORIAL_PARTS; part++) {
            play(device.tabs[0], part == 0 ? "tutorial" : "next");
            for (int turn = 0; !is_over(session_of(device.tabs[0])); turn++, moves++) {
                device_sync(&device, 0);
                device_reload(&device, 0);
                try_every_other_move(device.tabs[0], part, turn);
                type_place(device.tabs[0], hints_of(session_of(device.tabs[0])).wanted);
            }
            assert_won(device.tabs[0]);
            assert_task_done(device.tabs[0]);
        }
        assert_in_range(moves, 5, 7);
        assert_int_equal(game_of(device.tabs[0])->stage, TUTORIAL_PARTS - 1);
        assert_int_equal(count_scored(device.tabs[0]), 0);
        play(device.tabs[0], "ladder next");
        assert_int_equal(opponent_of(game_of(device.tabs[0]))->level,
                         players_of(&rules)->blocking_level);
        device_close(&device);
    }
}

/* Types a line that is refused, and then whatever move the refusal suggests. */
static void follow_suggestion(Controller *controller, const char *line) {
    const char *said = type(controller, line);
    assert_true(controller->refused);
    assert_contains(said, "Try ");
    const char *move = strstr(said, "Try ") + strlen("Try ");
    play(controller, short_from(move, strcspn(move, ".")).chars);
    play(controller, "undo");
}

TEST(a_course_accepts_the_move_that_a_refusal_suggests) {
    const char *cases[][4] = {{"crossways", "tutorial 2", "a1-a2", "c3-c4"},
                              {"crossways", "tutorial 1", "a1-b1", "a2-c3"},
                              {"crossways", "lesson 3; a1-a2", "a1-a2", "red c3-c4"},
                              {"crossed-corners", "tutorial 2", "b3", "b2"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Controller *controller = controller_for(cases[i][0], "", "medium");
        play(controller, cases[i][1]);
        const char *lines[] = {cases[i][2], cases[i][3], "z9-z8", "xyzzy"};
        for (int j = 0; j < COUNT_OF(lines); j++)
            follow_suggestion(controller, lines[j]);
        controller_free(controller);
    }
}

TEST(the_tutorial_goes_on_from_the_part_reached_in_that_game) {
    static Device device;
    Rules rules = rules_preset(game_at(0));
    device_open(&device, &rules);
    play(device.tabs[0], "tutorial; b1-b2; b2-b3; b3-b4; back");
    device_sync(&device, 0);
    device_reload(&device, 0);
    play(device.tabs[0], "tutorial");
    assert_int_equal(game_of(device.tabs[0])->stage, 1);
    follow_link(device.tabs[0], "crossed-corners?moves=b3&v=1");
    play(device.tabs[0], "tutorial");
    assert_int_equal(game_of(device.tabs[0])->stage, 0);
    device_close(&device);
}

TEST(the_tutorial_is_offered_only_until_the_first_move) {
    Controller *controller = controller_for("crossways", "", "medium");
    hear(controller);
    assert_events(EVENT_TUTORIAL_OFFERED);
    play(controller, "status; size 4");
    assert_contains(whole_state(controller), "\"newcomer\":true");
    play(controller, "a1-a2; undo; new");
    assert_contains(whole_state(controller), "\"newcomer\":false");
    controller_free(controller);
    controller = controller_for("tic-tac-toe", "", "medium");
    hear(controller);
    assert_no_event(EVENT_TUTORIAL_OFFERED);
    assert_string_equal(expect_refusal(controller, "tutorial", REFUSED_NO_SUCH_PART)->word.chars,
                        "tutorial");
    controller_free(controller);
}

/* Does what a rule says, from its words alone. */
static Move follow_rule(const Rules *rules, Move blocked, const char *rule) {
    enum { LEFT, UP, RIGHT, DOWN };
    static const struct {
        const char *words;
        int end;
        int shift;
        int way;
    } steps[] = {
        {"Go left from its top", 1, 0, LEFT},    {"Go down from its right end", 1, 0, DOWN},
        {"Go right from its foot", 0, 0, RIGHT}, {"Go up from its left end", 0, 0, UP},
        {"the upright on its left", 0, -1, UP},  {"the upright on its right", 0, 1, UP}};
    Point ends[2];
    line_ends(board_size(rules), RED, blocked, ends);
    int i = 0;
    while (!strstr(rule, steps[i].words))
        assert_true(++i < COUNT_OF(steps));
    Point from = {ends[steps[i].end].column + steps[i].shift, ends[steps[i].end].row};
    return line_from(board_size(rules), RED, from, directions[steps[i].way]);
}

TEST(the_rule_leads_from_every_blocked_line_to_its_partner) {
    for (int size = MIN_SIZE; size <= 9; size++) {
        Rules rules = rules_for("crossways", short_printf("size %d", size).chars);
        const Pairing *pairing = solver_of(&rules)->pairing;
        for (Move line = 1; line < rules.places; line++) {
            Text rule = {0};
            pairing->say_rule(&rules, line, &rule);
            assert_int_equal(follow_rule(&rules, line, rule.chars), pairing->partner(&rules, line));
            text_free(&rule);
        }
    }
}

/* Blue is given one line of each pair, in every way at size 4. */
TEST(no_blue_chain_avoids_the_opening_and_every_whole_pair) {
    Rules rules = rules_for("crossways", "size 4");
    const Pairing *pairing = solver_of(&rules)->pairing;
    for (unsigned choice = 0; choice < 1U << (rules.places / 2); choice++) {
        Position position = position_start(&rules, RED);
        unsigned bits = choice;
        for (Move line = 1; line < rules.places; line++) {
            Move partner = pairing->partner(&rules, line);
            if (partner > line) {
                position.owner[bits & 1 ? line : partner] = BLUE;
                bits >>= 1;
            }
        }
        assert_false(has_chain(&rules, &position, BLUE, NULL));
    }
}

static void win_by_the_pairing(Controller *controller, const char *ask) {
    const Session *session = session_of(controller);
    const char *said = type(controller, "a1-a2");
    while (!is_over(session)) {
        Move blocked = last_move(open_history(session), shown_plies(session));
        Move partner = hints_of(session).wanted;
        if (ask)
            assert_int_equal(
                follow_rule(open_rules(session), blocked, *ask ? type(controller, ask) : said),
                partner);
        said = type_place(controller, partner);
    }
    assert_won(controller);
}

/* Stages are numbered from 1 here, as they are for the learner. */
static void assert_stage(const Controller *controller, int stage, int size) {
    assert_events(EVENT_ARRIVED, EVENT_TASK);
    assert_ptr_equal(game_of(controller)->activity, &lesson_activity);
    assert_int_equal(game_of(controller)->stage + 1, stage);
    assert_int_equal(rules_of(controller)->columns, size);
}

TEST(the_lesson_takes_away_one_help_at_a_time) {
    Controller *controller = controller_for("crossways", "", "medium");
    const Session *session = session_of(controller);
    expect(controller, "lesson", EVENT_TASK);
    Move opening = move_named(rules_of(controller), position_of(controller), "a1-a2");
    assert_int_equal(hints_of(session).suggested, opening);
    assert_int_equal(expect_refusal(controller, "b1-b2", REFUSED_NOT_THE_PAIRING)->move, opening);
    assert_lacks(whole_state(controller), "\"partner\"");
    expect(controller, "a1-a2", EVENT_TASK);
    assert_int_not_equal(hints_of(session).suggested, NO_MOVE);
    assert_contains(whole_state(controller), "\"partner\"");
    assert_lacks(whole_state(controller), "\"diagonal\"");
    play(controller, "undo");
    win_by_the_pairing(controller, NULL);
    assert_task_done(controller);

    expect(controller, "next", EVENT_TASK);
    assert_contains(whole_state(controller), "\"diagonal\":[1,8,7,2]");
    win_by_the_pairing(controller, "");
    assert_task_done(controller);

    play(controller, "next; a1-a2");
    ShortString partner =
        move_name(rules_of(controller), hints_of(session).wanted, (Perspective){0});
    assert_lacks(whole_state(controller), "\"partner\"");
    assert_lacks(type(controller, "e5-e6"), partner.chars);
    play(controller, "undo");
    win_by_the_pairing(controller, "hint");
    assert_task_done(controller);
    controller_free(controller);
}

TEST(the_pairing_stops_whatever_blue_tries_and_says_why) {
    Controller *controller = controller_for("crossways", "", "medium");
    const Position *position = position_of(controller);
    Random random = {2};
    for (int game = 0; game < 40; game++) {
        expect(controller, "lesson 4", EVENT_TASK);
        assert_int_equal(game_of(controller)->own, BLUE);
        while (position->outcome == ONGOING) {
            const char *said =
                type_place(controller, random_move(rules_of(controller), position, &random));
            assert_true(position->outcome != ONGOING || strstr(said, ", and they are a pair."));
        }
        assert_ended(controller, "red");
        assert_task_done(controller);
    }
    controller_free(controller);
}

TEST(the_last_test_is_to_beat_perfect_unaided) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "lesson 5");
    assert_seats(controller, "you perfect");
    assert_int_equal(count_marked(controller, MARK_HINT), 0);
    play(controller, "hint");
    win_by_the_pairing(controller, NULL);
    assert_events(EVENT_TASK_ENDED);
    assert_false(hints_of(session_of(controller)).done);
    assert_move(controller, expect(controller, "new; c3-c4", EVENT_MOVED), "red c3-c4");
    play(controller, "new");
    win_by_the_pairing(controller, NULL);
    assert_task_done(controller);
    Feats feats = feats_of(library_of(controller), rules_of(controller)->game);
    assert_int_equal(feats.of[14][0], BEATEN);
    expect_refusal(controller, "next", REFUSED_LAST_STAGE);
    controller_free(controller);
}

TEST(the_lesson_goes_on_after_the_highest_stage_passed) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "lesson");
    assert_stage(controller, 1, 3);
    play(controller, "lesson stage 2");
    win_by_the_pairing(controller, NULL);
    play(controller, "back; lesson");
    assert_stage(controller, 3, 5);
    controller_free(controller);
}

TEST(resigning_passes_no_stage) {
    Controller *controller = controller_for("crossways", "", "medium");
    for (int stage = 1; stage <= LESSON_STAGES; stage++) {
        play(controller, short_printf("lesson %d; resign", stage).chars);
        assert_false(hints_of(session_of(controller)).done);
        play(controller, "lesson");
        assert_stage(controller, 1, 3);
    }
    controller_free(controller);
}

MAIN(RUN(a_course_accepts_the_move_that_a_refusal_suggests),
     RUN(the_tutorial_goes_on_from_the_part_reached_in_that_game), RUN(resigning_passes_no_stage),
     RUN(each_tutorial_prompt_fits_one_move_and_outlasts_a_reload),
     RUN(the_tutorial_is_offered_only_until_the_first_move),
     RUN(the_rule_leads_from_every_blocked_line_to_its_partner),
     RUN(no_blue_chain_avoids_the_opening_and_every_whole_pair),
     RUN(the_lesson_takes_away_one_help_at_a_time),
     RUN(the_pairing_stops_whatever_blue_tries_and_says_why),
     RUN(the_last_test_is_to_beat_perfect_unaided),
     RUN(the_lesson_goes_on_after_the_highest_stage_passed))
