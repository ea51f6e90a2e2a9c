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

static void try_every_other_move(Conversation *talk, int part, int turn) {
    const Session *session = &talk->session;
    const Position *position = &session->state.position;
    Guide guide = guide_of(session);
    for (Move move = 0; move < open_rules(session)->places; move++) {
        if (!is_legal(open_rules(session), position, move))
            continue;
        if (guide.suggested == NO_MOVE)
            assert_int_equal(tactic_of(open_rules(session), position, move) ==
                                 tactic_asked(part, turn),
                             move == guide.wanted);
        if (move == guide.wanted)
            continue;
        type_place(talk, move);
        assert_true(talk->refused);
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
            for (int turn = 0; !is_over(&device.tabs[0]->session); turn++, moves++) {
                device_sync(&device, 0);
                device_reload(&device, 0);
                try_every_other_move(device.tabs[0], part, turn);
                said = type_place(device.tabs[0], guide_of(&device.tabs[0]->session).wanted);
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
    Conversation *talk = talk_for("crossways", "", "medium");
    assert_contains(conversation_reply(talk), "New here? Choose tutorial");
    play(talk, "status; size 4");
    assert_contains(whole_state(talk), "\"newcomer\":true");
    play(talk, "a1-a2; undo; new");
    assert_contains(whole_state(talk), "\"newcomer\":false");
    conversation_free(talk);
    talk = talk_for("tic-tac-toe", "", "medium");
    assert_lacks(conversation_reply(talk), "tutorial");
    assert_contains(type(talk, "tutorial"), "has no tutorial");
    conversation_free(talk);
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
        Rules rules = rules_for("crossways", name_of("size %d", size).chars);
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

static const char *win_by_the_pairing(Conversation *talk, const char *ask) {
    const Session *session = &talk->session;
    const char *said = type(talk, "a1-a2");
    while (!is_over(session)) {
        Move blocked = last_move(open_history(session), shown_plies(session));
        Move partner = guide_of(session).wanted;
        if (ask)
            assert_int_equal(
                follow_rule(open_rules(session), blocked, *ask ? type(talk, ask) : said), partner);
        said = type_place(talk, partner);
    }
    return said;
}

TEST(the_lesson_takes_away_one_help_at_a_time) {
    Conversation *talk = talk_for("crossways", "", "medium");
    Scene scene;
    assert_contains(type(talk, "lesson"), "Open with A1 to A2.");
    assert_contains(type(talk, "b1-b2"), "This pairing opens with A1 to A2.");
    assert_lacks(whole_state(talk), "\"partner\"");
    assert_contains(type(talk, "a1-a2"), "tied in pairs, and its partner is ");
    assert_contains(whole_state(talk), "\"partner\"");
    assert_lacks(whole_state(talk), "\"diagonal\"");
    type(talk, "undo");
    assert_contains(win_by_the_pairing(talk, NULL), "Stage won.");

    assert_contains(type(talk, "next"), "The diagonal through your dots A1, B2, C3");
    assert_contains(whole_state(talk), "\"diagonal\":[1,8,7,2]");
    assert_contains(win_by_the_pairing(talk, ""), "Stage won.");

    play(talk, "next; a1-a2");
    scene_of_session(&talk->session, &scene);
    Name partner = move_name(scene.rules, guide_of(&talk->session).wanted, (Voice){0});
    assert_lacks(whole_state(talk), "\"partner\"");
    assert_lacks(type(talk, "e5-e6"), partner.chars);
    type(talk, "undo");
    assert_contains(win_by_the_pairing(talk, "hint"), "Stage won.");
    conversation_free(talk);
}

TEST(the_pairing_stops_whatever_blue_tries_and_says_why) {
    Conversation *talk = talk_for("crossways", "", "medium");
    const Session *session = &talk->session;
    Random random = {2};
    for (int game = 0; game < 40; game++) {
        const char *said = play(talk, "lesson 4");
        assert_contains(said, "You are Blue now");
        while (!is_over(session)) {
            said = type_place(talk,
                              random_move(open_rules(session), &session->state.position, &random));
            assert_true(is_over(session) || strstr(said, ", and they are a pair."));
        }
        assert_contains(said, "Red wins. Why it works. Any Blue chain would have to block the "
                              "opening line, or both lines of some pair.");
    }
    conversation_free(talk);
}

TEST(the_last_test_is_to_beat_perfect_unaided) {
    Conversation *talk = talk_for("crossways", "", "medium");
    assert_contains(play(talk, "lesson 5; level"), "against Perfect");
    assert_int_equal(count_marked(talk, MARK_HINT), 0);
    play(talk, "hint");
    assert_contains(win_by_the_pairing(talk, NULL), "That was with help.");
    assert_contains(play(talk, "new; c3-c4"), "You drew C3 to C4.");
    play(talk, "new");
    assert_contains(win_by_the_pairing(talk, NULL), "Lesson passed. You beat Perfect unaided");
    assert_contains(play(talk, "ladder"), "Step 15, Perfect: Beaten starting, without help.");
    assert_contains(type(talk, "next"), "This is the last stage.");
    conversation_free(talk);
}

TEST(the_lesson_goes_on_after_the_highest_stage_passed) {
    Conversation *talk = talk_for("crossways", "", "medium");
    assert_contains(play(talk, "lesson"), "stage 1 of 5. The board is 3 by 3.");
    play(talk, "lesson stage 2");
    win_by_the_pairing(talk, NULL);
    assert_contains(play(talk, "back; lesson"), "stage 3 of 5. The board is 5 by 5.");
    conversation_free(talk);
}

MAIN(RUN(the_lesson_goes_on_after_the_highest_stage_passed),
     RUN(each_tutorial_prompt_fits_one_move_and_outlasts_a_reload),
     RUN(the_tutorial_is_offered_only_until_the_first_move),
     RUN(the_rule_leads_from_every_blocked_line_to_its_partner),
     RUN(no_blue_chain_avoids_the_opening_and_every_whole_pair),
     RUN(the_lesson_takes_away_one_help_at_a_time),
     RUN(the_pairing_stops_whatever_blue_tries_and_says_why),
     RUN(the_last_test_is_to_beat_perfect_unaided))
