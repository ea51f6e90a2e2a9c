/* A proof is taught in steps, and has only those that are true of it. */
#include "support.h"

#include "play/scene.h"

static const char *const step_names[NO_STEP] = {"claim",  "draws", "strategy", "stealing", "goals",
                                                "joined", "grant", "tree",     "trees",    "test"};

/* The eye gets a whole short sentence, and nothing of the log. */
static void assert_captioned(const Controller *controller) {
    const Reply *reply = &controller->reply;
    size_t length = strlen(reply->caption.chars);
    assert_in_range(length, 20, sizeof reply->caption.chars - 2);
    assert_lacks(reply->caption.chars, "type");
    for (size_t at = 0; at < reply->text.length; at++)
        assert_true(is_aside(reply, at) || reply->text.chars[at] == ' ');
}

/* Goes through the open proof to its end. */
static ShortString steps_of(Controller *controller) {
    ShortString steps = {""};
    for (;;) {
        assert_captioned(controller);
        steps = short_printf("%s %s", steps.chars, step_names[proof_of(controller)->step]);
        if (next_proof_step(proof_of(controller), 1) == NO_STEP)
            break;
        expect(controller, "next", EVENT_PROOF);
    }
    expect_refusal(controller, "next", REFUSED_LAST_STEP);
    return short_printf("%s", steps.chars + 1);
}

TEST(steps_that_do_not_hold_are_left_out) {
    static const char *const cases[][4] = {
        {"crossways", "", "proof", "claim draws strategy stealing goals joined tree trees test"},
        {"crossways", "", "c3-c4; proof", "claim draws goals joined tree trees test"},
        {"crossways", "size 4x3", "proof", "claim draws goals joined tree trees test"},
        {"crossways", "size 3x4", "proof", "claim draws goals tree trees test"},
        {"crossways", "size 3", "setup; b2-b3; play; proof",
         "claim draws goals joined tree trees test"},
        {"crossways", "size 2", "a1-a2; b1-c1; proof", "claim"},
        {"switching", "network wheel", "proof", "claim draws joined tree trees test"},
        {"switching", "network cube", "proof", "claim draws tree trees test"},
        {"switching", "edges s-a s-a a-b b-t", "proof", "claim draws grant tree trees test"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Controller *controller = controller_for(cases[i][0], cases[i][1], "human");
        play(controller, cases[i][2]);
        int plies = plies_of(controller);
        assert_string_equal(steps_of(controller).chars, cases[i][3]);
        assert_int_equal(plies_of(controller), plies);
        controller_free(controller);
    }
}

TEST(each_step_is_shown_on_the_board) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "proof new");
    const Demonstration *shown = proof_of(controller);
    assert_int_equal(count_marked(controller, MARK_HINT), 1);
    expect_refusal(controller, "previous", REFUSED_AT_START);
    play(controller, "next");
    assert_true(count_marked(controller, MARK_WINNING) >= 3);
    play(controller, "next");
    assert_int_equal(count_marked(controller, MARK_WAY), 3);
    play(controller, "next; next");
    assert_true(shown->ringed[0] && shown->ringed[11] && !shown->ringed[4]);
    play(controller, "next; next");
    assert_int_equal(count_marked(controller, MARK_TREE_1 | MARK_TREE_2), 6);
    play(controller, "next");
    assert_int_equal(count_marked(controller, MARK_TREE_1 | MARK_TREE_2), 12);
    play(controller, "next; cut");
    assert_captioned(controller);
    play(controller, "mend");
    assert_captioned(controller);
    play(controller, "previous");
    assert_int_equal(count_marked(controller, MARK_TREE_1 | MARK_TREE_2), 12);
    controller_free(controller);
}

TEST(the_full_board_is_won_by_the_proofs_winner_alone) {
    static const char *const boards[][2] = {
        {"crossways", "size 4"}, {"switching", "network web"}, {"switching", "network twins"}};
    Random random = {22};
    for (int game = 0; game < 60; game++) {
        Rules rules = rules_for(boards[game % 3][0], boards[game % 3][1]);
        Record record = random_record(&rules, game % 10, &random);
        Position position = position_after(&rules, &record.history, record.history.count);
        Demonstration shown;
        if (position.outcome != ONGOING)
            continue;
        assert_true(demonstrate(&rules, &position, &cache, &shown, &error));
        picture_proof_step(&rules, &shown, STEP_NO_DRAWS);
        assert_int_equal(count_owned(&rules, &shown.position, NOBODY), 0);
        for (Side side = 0; side < 2; side++)
            assert_int_equal(referee_of(&rules)->has_won(&rules, &shown.position, side, NULL),
                             side == shown.proof.side);
    }
}

TEST(blues_proof_shows_the_edges_that_it_grants) {
    Controller *controller = controller_for("switching", "edges s-a s-a a-b b-t", "human");
    assert_contains(play(controller, "proof; next; next"), "They are: S to A, S to A.");
    assert_int_equal(count_marked(controller, MARK_GRANTED), 2);
    play(controller, "secure");
    assert_int_equal(count_marked(controller, MARK_GRANTED), 2);
    controller_free(controller);
}

TEST(of_parallel_edges_the_one_in_the_tree_on_show_is_cut) {
    for (int tree = 1; tree <= 2; tree++) {
        Controller *controller = controller_for("switching", "edges s-a s-a a-t a-t", "human");
        play(controller, short_printf("first blue; trees %d; cut s-a", tree).chars);
        assert_int_equal(proof_of(controller)->tree, tree);
        controller_free(controller);
    }
}

MAIN(RUN(steps_that_do_not_hold_are_left_out), RUN(each_step_is_shown_on_the_board),
     RUN(the_full_board_is_won_by_the_proofs_winner_alone),
     RUN(blues_proof_shows_the_edges_that_it_grants),
     RUN(of_parallel_edges_the_one_in_the_tree_on_show_is_cut))
