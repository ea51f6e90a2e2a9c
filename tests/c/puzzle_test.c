/* A puzzle keeps its answer to itself, and is reviewed from where it began. */
#include "support.h"

#include "play/scene.h"

/* Opens the puzzle, and returns its one good move. */
static Move open_puzzle(Controller *controller, const char *grade, int seed) {
    play(controller, short_printf("puzzle %s %d", grade, seed).chars);
    Valuation valuation = valuation_of(rules_of(controller), position_of(controller));
    Move moves[MAX_PLACES];
    legal_moves(rules_of(controller), position_of(controller), moves);
    const Move *answer = moves;
    while (value_of(valuation.of[*answer]) != value_of(valuation.position))
        answer++;
    return *answer;
}

static void assert_only_refutation(const Controller *controller, Move tried, Move reply) {
    Position position = *position_of(controller);
    position_play(rules_of(controller), &position, tried);
    assert_true(valuation_of(rules_of(controller), &position).best_count == 1 ||
                tactic_of(rules_of(controller), &position, reply) == WINS_AT_ONCE);
}

static void try_every_wrong_move(Controller *controller, Move answer) {
    const Rules *rules = rules_of(controller);
    ShortString secret = move_name(rules, answer, session_perspective(session_of(controller)));
    Move moves[MAX_PLACES];
    for (int i = legal_moves(rules, position_of(controller), moves); i-- > 0;) {
        if (moves[i] == answer)
            continue;
        bool named = strstr(type_place(controller, moves[i]), secret.chars);
        const Event *wrong = assert_events(EVENT_WRONG_TRY);
        assert_int_equal(wrong->move, moves[i]);
        assert_int_equal(named, wrong->answer->trial.reply == answer);
        if (named)
            assert_only_refutation(controller, moves[i], answer);
    }
}

TEST(a_wrong_try_names_the_answer_only_if_nothing_else_refutes_it) {
    const char *games[] = {"crossways", "crossed-corners"};
    for (int game = 0; game < COUNT_OF(games); game++) {
        Controller *controller = controller_for(games[game], "", "medium");
        for (int seed = 0; seed < 24; seed++) {
            try_every_wrong_move(controller,
                                 open_puzzle(controller, grade_ids[seed % GRADE_COUNT], seed));
            expect(controller, "review all", EVENT_REVIEW);
            for (int ply = 0; ply < plies_of(controller); ply++)
                assert_false(is_mistake(known_review(session_of(controller)), ply) ||
                             known_review(session_of(controller))->only[ply]);
        }
        controller_free(controller);
    }
}

TEST(values_that_were_on_wait_until_the_move_is_found) {
    Controller *controller = controller_for("crossways", "", "medium");
    Move answer = open_puzzle(controller, "medium", 2);
    type_place(controller, answer);
    play(controller, "values on; undo");
    Scene scene;
    scene_of_session(session_of(controller), &scene);
    assert_int_equal(scene.spots[answer].marks, MARK_OPEN);
    expect_refusal(controller, "values", REFUSED_SPOILER);
    play(controller, move_id(scene.rules, scene.viewer, answer).chars);
    assert_contains(whole_state(controller), "\"wins\"");
    controller_free(controller);
}

TEST(a_failed_puzzles_review_has_only_the_solvers_own_slip) {
    Controller *controller = controller_for("crossways", "", "medium");
    const SavedGame *game = game_of(controller);
    Random random = {1};
    type_place(controller, open_puzzle(controller, "hard", 2));
    while (game->outcome == ONGOING)
        type_place(controller, random_move(rules_of(controller), position_of(controller), &random));
    expect(controller, "review all", EVENT_REVIEW);
    const Review *review = known_review(session_of(controller));
    assert_int_equal(outlook_after(review, 0), game->own);
    assert_int_equal(review->slip_count, 1);
    for (int ply = 0; ply <= game->base; ply++)
        assert_false(is_mistake(review, ply));
    controller_free(controller);
}

TEST(nothing_gives_a_puzzle_away) {
    const char *games[][2] = {{"crossways", "puzzle easy 3"}, {"tic-tac-toe", "puzzle medium 3"}};
    const char *questions[] = {"threats", "route", "route blue", "route o"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Controller *controller = controller_for(games[i][0], "", "medium");
        play(controller, games[i][1]);
        assert_no_event(EVENT_THREATENED);
        for (int j = 0; j < COUNT_OF(questions); j++) {
            expect_refusal(controller, questions[j], REFUSED_SPOILER);
            assert_int_equal(count_marked(controller, MARK_WAY), 0);
        }
        play(controller, "hint move");
        type_place(controller, overlay_of(controller)->hint.move);
        assert_events(EVENT_RIGHT_MOVE);
        play(controller, "threats; route; undo");
        assert_no_event(EVENT_THREATENED);
        controller_free(controller);
    }
}

MAIN(RUN(a_wrong_try_names_the_answer_only_if_nothing_else_refutes_it),
     RUN(values_that_were_on_wait_until_the_move_is_found),
     RUN(a_failed_puzzles_review_has_only_the_solvers_own_slip), RUN(nothing_gives_a_puzzle_away))
