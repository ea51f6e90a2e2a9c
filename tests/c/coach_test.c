/* Hints, review, proof, the editor and puzzles. */
#include "support.h"

#include "coach/puzzle.h"
#include "core/solver.h"
#include "literal/crossways.h"
#include "literal/minimax.h"
#include "play/activities/activities.h"

static Controller *talk_at(const char *record) {
    Controller *controller = controller_for("crossways", "", "human");
    assert_contains(load(controller, record), "Loaded.");
    return controller;
}

static void assert_answer(const char *record, const char *line, const char *expected) {
    Controller *controller = talk_at(record);
    assert_contains(type(controller, line), expected);
    assert_false(controller->refused);
    controller_free(controller);
}

TEST(hints_give_their_reasons) {
    const char *cases[][2] = {
        {"game: tic-tac-toe\na1 b1 a2 b2", "Hint: A3. It wins at once."},
        {"game: tic-tac-toe\na1 b2 a2", "Hint: A3. X wins next turn otherwise."},
        {"game: tic-tac-toe\na1", "It is the only move that holds the draw."},
        {"game: crossed-corners\na2 a1 c4", "Hint: D4."},
        {"game: crossways\nsize: 2\na1-a2 b1-c1", "Hint: A2 to A3. It wins at once."},
        {"game: crossways\nsize: 2\na1-a2",
         "Hint: A2 to B2. Red wins next turn otherwise. With best play Red wins, but this is the "
         "most stubborn move."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_answer(cases[i][0], "hint move", cases[i][1]);
}

TEST(empty_and_finished_games_get_answers) {
    const char *finished = "game: crossways\nsize: 2\na1-a2 b1-c1 a2-a3";
    const char *questions[] = {"hint", "proof", "values", "who wins?"};
    for (int i = 0; i < COUNT_OF(questions); i++)
        assert_answer(finished, questions[i], "The game is over: Red wins.");
    assert_answer(finished, "review", "No move changed that. ");
    assert_answer("game: crossways", "review", "There are no moves to review yet.");
}

static Outcome outlook_of(const Rules *rules, const Position *position) {
    return position->outcome != ONGOING
               ? position->outcome
               : outcome_of_value(valuation_of(rules, position).value, position->to_move);
}

TEST(reviews_are_true_in_random_games) {
    static Review review;
    const char *games[] = {"crossways", "crossed-corners", "tic-tac-toe"};
    Random random = {7};
    int credits = 0;
    for (int trial = 0; trial < 150; trial++) {
        Rules rules = rules_for(games[trial % 3], "");
        Record record = random_record(&rules, MAX_PLACES, &random);
        assert_true(review_game(&rules, &record.history, 0, 0, &cache, &review, &error));
        for (int ply = 0; ply <= record.history.count; ply++) {
            Position position = record_position(&record, ply);
            assert_int_equal(review.outlook[ply], outlook_of(&rules, &position));
            if (ply == record.history.count)
                continue;
            Valuation valuation = valuation_of(&rules, &position);
            assert_int_equal(review.only[ply], valuation.best_count == 1 &&
                                                   !is_slip(&review, ply) &&
                                                   valuation.value != LOSS &&
                                                   count_owned(&rules, &position, NOBODY) > 1);
            credits += review.only[ply];
            if (!is_slip(&review, ply))
                continue;
            assert_int_equal(valuation.of[review.better[ply].move].value, valuation.value);
            position_play(&rules, &position, record.history.moves[ply]);
            position_play(&rules, &position, review.answer[ply]);
            assert_int_equal(outlook_of(&rules, &position), review.outlook[ply + 1]);
        }
    }
    assert_true(credits > 50);
}

TEST(a_review_can_be_stepped_through_and_played_on_from) {
    Controller *controller = talk_at("game: tic-tac-toe\na1 a2 b2 c3 b1 c1 b3");
    assert_contains(type(controller, "review"), "Move 2, O's: A2 turned a draw into a loss");
    assert_contains(type(controller, "goto 1"), "Better was B2.");
    assert_string_equal(type(controller, "next"),
                        "Move 2 of 7. O takes A2. With best play X wins.");
    type(controller, "previous");
    assert_contains(type(controller, "b2"), "O takes B2.");
    assert_string_equal(moves_of(game_of(controller)), "a1 b2");
    assert_string_equal(moves_of(game_numbered(controller, 1)), "a1 a2 b2 c3 b1 c1 b3");
    controller_free(controller);
}

TEST(the_proof_is_said_in_the_listeners_grid) {
    assert_answer("game: crossways\nsize: 2\na2-b2", "proof",
                  "Red wins, even moving second. Red's open lines hold two trees of 2 lines each.");
    assert_answer("game: crossways\nsize: 2\na2-b2", "cut a1-b1", "by blocking Blue's B1 to C1.");
    assert_answer("game: crossways\nsize: 2", "proof", "Red wins with ");
    assert_answer("game: crossways\nsize: 2\na1-a2 b1-c1", "proof",
                  "Red wins at once with A2 to A3.");
    assert_answer("game: tic-tac-toe\na1 a2", "proof", "and you win.");
}

TEST(a_class_can_set_up_a_position_and_watch_it_played) {
    Controller *controller = controller_for("crossways", "size 3", "medium");
    type(controller, "setup");
    assert_contains(type(controller, "who"), "whoever moves first wins");
    type(controller, "blue a2-b2");
    type(controller, "b2-c2");
    assert_contains(type(controller, "c2-d2"), "already won by Blue");
    type(controller, "a1-b1");
    type(controller, "b1-c1");
    assert_contains(type(controller, "who wins"), "Blue wins, whoever moves first");
    assert_contains(type(controller, "b1-c1"), "Cleared B1 to C1.");
    type(controller, "watch easy perfect");
    assert_int_equal(session_job(session_of(controller)).kind, NO_JOB);
    type(controller, "step");
    assert_int_equal(shown_plies(session_of(controller)), 1);
    assert_contains(type(controller, "play"), "wins.");
    controller_free(controller);
}

TEST(the_editor_gives_the_value_and_the_draw_rate) {
    Controller *controller = controller_for("crossed-corners", "", "medium");
    const char *edits[] = {"setup", "o b2", "c3", "a1", "d4"};
    for (int i = 0; i < COUNT_OF(edits); i++)
        type(controller, edits[i]);
    assert_int_equal(session_job(session_of(controller)).kind, NO_JOB);
    host_of(controller)->previews = true;
    assert_int_equal(session_job(session_of(controller)).kind, JOB_FORECAST);
    assert_string_equal(type(controller, "cancel"), "Cancelled.");
    assert_contains(type(controller, "who"),
                    "it is a draw, whoever moves first. When Medium plays itself and X starts, X "
                    "wins 15.6% and O 11.4%. With starts alternating, 73.0% of");
    assert_contains(type(controller, "play"), "You are X, against Medium.");
    assert_contains(type(controller, "a1"), "a starting piece of O");
    controller_free(controller);
}

/* The one move that does not lose, or else the one that wins, by trying each. Fails if there are
 * several. The square games use plain minimax; Crossways asks the prover, not the valuer. */
static Move only_good_move(const Rules *rules, const Position *position, Minimax *minimax) {
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    int best = LOSS - 1;
    int ties = 0;
    Move answer = NO_MOVE;
    for (int i = 0; i < count; i++) {
        Position next = *position;
        Proof proof;
        position_play(rules, &next, moves[i]);
        int score =
            minimax ? -minimax_score(minimax, bitboard_of(rules, &next, next.to_move))
            : next.outcome != ONGOING || solver_of(rules)->prover->prove(rules, &next, &proof)
                ? WIN
                : LOSS;
        int value = (score > 0) - (score < 0);
        ties = value > best ? 0 : ties + (value == best);
        answer = value > best ? moves[i] : answer;
        best = value > best ? value : best;
    }
    assert_int_equal(ties, 0);
    return answer;
}

/* Whether the literal Hard picks the move more than one time in four. */
static bool hard_often_finds(const Rules *rules, const Position *position, Move answer) {
    bool tied[MAX_PLACES] = {false};
    uint32_t weights[MAX_PLACES];
    int choices = 0;
    /* Only Crossways has a literal one. */
    assert_true(weigh_moves(rules, position, level_named(rules, "hard"), &cache, weights, &error));
    for (Move move = 0; move < rules->places; move++)
        tied[move] = weights[move];
    if (same(rules->game->id, "crossways"))
        literal_tied_moves(rules, position, true, tied);
    for (Move move = 0; move < rules->places; move++)
        choices += tied[move];
    return tied[answer] && choices < 4;
}

/* The grade as docs/playing.md words it. */
static Grade literal_grade(const Rules *rules, const Position *position, Minimax *minimax) {
    Side side = position->to_move;
    Move answer = only_good_move(rules, position, minimax);
    Position next = *position;
    position_play(rules, &next, answer);
    bool wins = next.outcome == side;
    bool blocks = can_win_at_once(rules, *position, other_side(side));
    if (minimax)
        return wins ? GRADE_EASY : blocks ? GRADE_MEDIUM : GRADE_HARD;
    if (wins || blocks)
        return wins ? NO_PUZZLE : GRADE_EASY;
    return hard_often_finds(rules, position, answer) ? GRADE_MEDIUM : GRADE_HARD;
}

TEST(each_grade_of_puzzle_is_what_the_manual_says) {
    for (int i = 0; game_at(i); i++) {
        Rules preset = rules_preset(game_at(i));
        Minimax minimax = solver_of(&preset)->prover ? (Minimax){0} : minimax_new(&preset);
        for (int trial = 0; trial < 60; trial++) {
            Puzzle puzzle;
            Grade grade = (Grade)(trial % GRADE_COUNT);
            assert_true(make_puzzle(&preset, grade, (uint64_t)trial, &cache, &puzzle, &error));
            Position position =
                position_after(&puzzle.rules, &puzzle.history, puzzle.history.count);
            assert_int_equal(
                literal_grade(&puzzle.rules, &position, minimax.memo ? &minimax : NULL), grade);
        }
        free(minimax.memo);
    }
}

TEST(a_puzzle_refuses_wrong_moves_and_is_played_out) {
    Controller *controller = controller_for("crossways", "", "easy");
    type(controller, "puzzle hard 3");
    const Rules *rules = rules_of(controller);
    Valuation valuation = valuation_of(rules, position_of(controller));
    for (Move move = 0; move < rules->places; move++)
        if (is_legal(rules, position_of(controller), move) && valuation.of[move].value == LOSS)
            assert_contains(type(controller, move_id(rules, game_of(controller)->own, move).chars),
                            "Try again.");
    assert_contains(type(controller, "undo"), "nothing to undo");
    const char *said = "";
    while (position_of(controller)->outcome == ONGOING) {
        type(controller, "hint");
        said = type(controller, move_id(rules, game_of(controller)->own,
                                        session_of(controller)->state.overlay.hint)
                                    .chars);
    }
    assert_contains(said, "You win! Puzzle solved.");
    controller_free(controller);
}

TEST(the_daily_puzzle_depends_on_the_date_alone) {
    Controller *one = controller_for("crossways", "size 9", "easy");
    Controller *another = controller_for("crossways", "", "hard");
    type(another, "puzzle");
    char *today = strdup(type(one, "daily"));
    assert_string_equal(type(another, "daily 2027-01-31"), today);
    assert_string_not_equal(type(another, "daily 2027-02-01") + 26, today + 26);
    assert_contains(type(another, "daily 2027-02-29"), "as a date");
    free(today);
    controller_free(one);
    controller_free(another);
}

MAIN(RUN(hints_give_their_reasons), RUN(empty_and_finished_games_get_answers),
     RUN(reviews_are_true_in_random_games), RUN(a_review_can_be_stepped_through_and_played_on_from),
     RUN(the_proof_is_said_in_the_listeners_grid),
     RUN(a_class_can_set_up_a_position_and_watch_it_played),
     RUN(the_editor_gives_the_value_and_the_draw_rate),
     RUN(each_grade_of_puzzle_is_what_the_manual_says),
     RUN(a_puzzle_refuses_wrong_moves_and_is_played_out),
     RUN(the_daily_puzzle_depends_on_the_date_alone))
