/* A puzzle keeps its answer to itself, and is reviewed from where it began. */
#include "support.h"

#include "view/scene.h"

/* Opens the puzzle, and returns its one good move. */
static Move open_puzzle(Controller *controller, const char *grade, int seed) {
    play(controller, short_printf("puzzle %s %d", grade, seed).chars);
    Valuation valuation = valuation_of(rules_of(controller), position_of(controller));
    Move moves[MAX_PLACES];
    legal_moves(rules_of(controller), position_of(controller), moves);
    const Move *answer = moves;
    while (valuation.of[*answer].value != valuation.value)
        answer++;
    return *answer;
}

static void try_every_wrong_move(Controller *controller, Move answer) {
    const Session *session = session_of(controller);
    const Rules *rules = open_rules(session);
    ShortString secret = move_name(rules, answer, session_perspective(session));
    Move moves[MAX_PLACES];
    for (int i = legal_moves(rules, &session->state.position, moves); i-- > 0;) {
        if (moves[i] == answer)
            continue;
        const char *said =
            type(controller, move_id(rules, open_game(session)->own, moves[i]).chars);
        assert_contains(said, " then ");
        assert_contains(said, "Try again.");
        assert_lacks(said, secret.chars);
    }
}

TEST(no_wrong_try_and_no_review_names_the_answer) {
    const char *games[] = {"crossways", "crossed-corners"};
    for (int game = 0; game < COUNT_OF(games); game++) {
        Controller *controller = controller_for(games[game], "", "medium");
        for (int seed = 0; seed < 24; seed++) {
            try_every_wrong_move(controller,
                                 open_puzzle(controller, grade_ids[seed % GRADE_COUNT], seed));
            assert_lacks(type(controller, "review all"), "Move ");
        }
        controller_free(controller);
    }
}

TEST(values_that_were_on_wait_until_the_move_is_found) {
    Controller *controller = controller_for("crossways", "", "medium");
    play(controller, "values on");
    Move answer = open_puzzle(controller, "medium", 2);
    Scene scene;
    scene_of_session(session_of(controller), &scene);
    assert_int_equal(scene.spots[answer].marks, MARK_OPEN);
    assert_contains(type(controller, "values"), "could give the puzzle away");
    play(controller, move_id(scene.rules, scene.viewer, answer).chars);
    assert_contains(whole_state(controller), "\"wins\"");
    controller_free(controller);
}

TEST(a_failed_puzzles_review_has_only_the_solvers_own_slip) {
    Controller *controller = controller_for("crossways", "", "medium");
    const Session *session = session_of(controller);
    Move move = open_puzzle(controller, "hard", 2);
    Random random = {1};
    for (;;) {
        play(controller, move_id(open_rules(session), open_game(session)->own, move).chars);
        if (is_over(session))
            break;
        move = random_move(open_rules(session), &session->state.position, &random);
    }
    const char *said = type(controller, "review all");
    assert_contains(said, "From the start, with best play, you win. 1 move changed the result.");
    assert_true(strtol(strstr(said, "Move ") + strlen("Move "), NULL, 10) >
                open_game(session)->base + 1);
    controller_free(controller);
}

MAIN(RUN(no_wrong_try_and_no_review_names_the_answer),
     RUN(values_that_were_on_wait_until_the_move_is_found),
     RUN(a_failed_puzzles_review_has_only_the_solvers_own_slip))
