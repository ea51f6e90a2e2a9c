/* The tutorial and the lesson. */
#include "device.h"

#include "crossways/board.h"
#include "play/activities/activities.h"
#include "view/scene.h"

/* What a prompt that names no move is asking for, by its place in the part. */
static Tactic tactic_asked(int part, int turn) {
    static const Tactic second_part[] = {BLOCKS_A_WIN, MAKES_TWO_THREATS, WINS_AT_ONCE};
    return part == 0 ? WINS_AT_ONCE : second_part[turn];
}

static void try_every_other_move(Controller *controller, int part, int turn) {
    const Session *session = session_of(controller);
    const Position *position = &session->state.position;
    Hints hints = hints_of(session);
    for (Move move = 0; move < open_rules(session)->places; move++) {
        if (!is_legal(open_rules(session), position, move))
            continue;
        if (hints.suggested == NO_MOVE)
            assert_int_equal(tactic_of(open_rules(session), position, move) ==
                                 tactic_asked(part, turn),
                             move == hints.wanted);
        if (move == hints.wanted)
            continue;
        type_place(controller, move);
        assert_true(controller->refused);
    }
}

TEST(each_tutorial_prompt_fits_one_move_and_outlasts_a_reload) {
    for (int game = 0; game < 2; game++) {
        static Device device;
        Rules rules = rules_preset(game_at(game));
        int moves = 0;
        const char *said = "";
        device_open(&device, &rules);
        for (int part = 0; part < TUTORIAL_PARTS; part++) {
            play(device.tabs[0], part == 0 ? "tutorial" : "next");
            for (int turn = 0; !is_over(session_of(device.tabs[0])); turn++, moves++) {
                device_sync(&device, 0);
                device_reload(&device, 0);
                try_every_other_move(device.tabs[0], part, turn);
                said = type_place(device.tabs[0], hints_of(session_of(device.tabs[0])).wanted);
            }
            assert_contains(said, "You win!");
        }
        assert_in_range(moves, 5, 6);
        assert_contains(said, "Tutorial done.");
        assert_contains(play(device.tabs[0], "score all"), "is in the score yet");
        assert_contains(play(device.tabs[0], "ladder next"), "against Easy");
        device_close(&device);
    }
}

TEST(the_tutorial_is_offered_only_until_the_first_move) {
    Controller *controller = controller_for("crossways", "", "medium");
    assert_contains(controller_reply(controller), "New here? Choose tutorial");
    play(controller, "status; size 4");
    assert_contains(whole_state(controller), "\"newcomer\":true");
    play(controller, "a1-a2; undo; new");
    assert_contains(whole_state(controller), "\"newcomer\":false");
    controller_free(controller);
    controller = controller_for("tic-tac-toe", "", "medium");
    assert_lacks(controller_reply(controller), "tutorial");
    assert_contains(type(controller, "tutorial"), "has no tutorial");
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
        {"go left from its top", 1, 0, LEFT},    {"go down from its right end", 1, 0, DOWN},
        {"go right from its foot", 0, 0, RIGHT}, {"go up from its left end", 0, 0, UP},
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

static const char *win_by_the_pairing(Controller *controller, const char *ask) {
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
    return said;
}

TEST(the_lesson_takes_away_one_help_at_a_time) {
    Controller *controller = controller_for("crossways", "", "medium");
    Scene scene;
    assert_contains(type(controller, "lesson"), "Open with A1 to A2.");
    assert_contains(type(controller, "b1-b2"), "This pairing opens with A1 to A2.");
    assert_lacks(whole_state(controller), "\"partner\"");
    assert_contains(type(controller, "a1-a2"), "tied in pairs, and its partner is ");
    assert_contains(whole_state(controller), "\"partner\"");
    assert_lacks(whole_state(controller), "\"diagonal\"");
    type(controller, "undo");
    assert_contains(win_by_the_pairing(controller, NULL), "Stage won.");

    assert_contains(type(controller, "next"), "The diagonal through your dots A1, B2, C3");
    assert_contains(whole_state(controller), "\"diagonal\":[1,8,7,2]");
    assert_contains(win_by_the_pairing(controller, ""), "Stage won.");

    play(controller, "next; a1-a2");
    scene_of_session(session_of(controller), &scene);
    ShortString partner =
        move_name(scene.rules, hints_of(session_of(controller)).wanted, (Perspective){0});
    assert_lacks(whole_state(controller), "\"partner\"");
    assert_lacks(type(controller, "e5-e6"), partner.chars);
    type(controller, "undo");
    assert_contains(win_by_the_pairing(controller, "hint"), "Stage won.");
    controller_free(controller);
}

TEST(the_pairing_stops_whatever_blue_tries_and_says_why) {
    Controller *controller = controller_for("crossways", "", "medium");
    const Session *session = session_of(controller);
    Random random = {2};
    for (int game = 0; game < 40; game++) {
        const char *said = play(controller, "lesson 4");
        assert_contains(said, "You are Blue now");
        while (!is_over(session)) {
            said = type_place(controller,
                              random_move(open_rules(session), &session->state.position, &random));
            assert_true(is_over(session) || strstr(said, ", and they are a pair."));
        }
        assert_contains(said, "Red wins. Why it works. Any Blue chain would have to block the "
                              "opening line, or both lines of some pair.");
    }
    controller_free(controller);
}

TEST(the_last_test_is_to_beat_perfect_unaided) {
    Controller *controller = controller_for("crossways", "", "medium");
    assert_contains(play(controller, "lesson 5; level"), "against Perfect");
    assert_int_equal(count_marked(controller, MARK_HINT), 0);
    play(controller, "hint");
    assert_contains(win_by_the_pairing(controller, NULL), "That was with help.");
    assert_contains(play(controller, "new; c3-c4"), "You drew C3 to C4.");
    play(controller, "new");
    assert_contains(win_by_the_pairing(controller, NULL),
                    "Lesson passed. You beat Perfect unaided");
    assert_contains(play(controller, "ladder"), "Step 15, Perfect: Beaten starting, without help.");
    assert_contains(type(controller, "next"), "This is the last stage.");
    controller_free(controller);
}

TEST(the_lesson_goes_on_after_the_highest_stage_passed) {
    Controller *controller = controller_for("crossways", "", "medium");
    assert_contains(play(controller, "lesson"), "stage 1 of 5. The board is 3 by 3.");
    play(controller, "lesson stage 2");
    win_by_the_pairing(controller, NULL);
    assert_contains(play(controller, "back; lesson"), "stage 3 of 5. The board is 5 by 5.");
    controller_free(controller);
}

MAIN(RUN(the_lesson_goes_on_after_the_highest_stage_passed),
     RUN(each_tutorial_prompt_fits_one_move_and_outlasts_a_reload),
     RUN(the_tutorial_is_offered_only_until_the_first_move),
     RUN(the_rule_leads_from_every_blocked_line_to_its_partner),
     RUN(no_blue_chain_avoids_the_opening_and_every_whole_pair),
     RUN(the_lesson_takes_away_one_help_at_a_time),
     RUN(the_pairing_stops_whatever_blue_tries_and_says_why),
     RUN(the_last_test_is_to_beat_perfect_unaided))
