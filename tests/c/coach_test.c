/* Hints, review, proof, the lesson, the editor and puzzles. */
#include "support.h"

#include "core/solver.h"
#include "play/coach/puzzle.h"

static Session *session_at(const char *record) {
    Session *session = session_for("crossways", "", "human");
    assert_true(session_load(session, record, strlen(record)));
    return session;
}

static void assert_answer(const char *record, const char *line, const char *expected) {
    Session *session = session_at(record);
    assert_contains(type(session, line), expected);
    assert_false(session->refused);
    session_free(session);
}

TEST(hints_give_their_reasons) {
    assert_answer("game: tic-tac-toe\na1 b1 a2 b2", "hint", "Hint: A3. It wins at once.");
    assert_answer("game: tic-tac-toe\na1 b2 a2", "hint", "Hint: A3. X wins next turn otherwise.");
    assert_answer("game: tic-tac-toe\na1", "hint",
                  "Hint: B2. It is the only move that holds the draw.");
    assert_answer("game: crossed-corners\na2 a1 c4", "hint", "Hint: D4.");
    assert_answer("game: crossways\nsize: 2\na1-a2 b1-c1", "hint",
                  "Hint: A2 to A3. It wins at once.");
    assert_answer(
        "game: crossways\nsize: 2\na1-a2", "hint",
        "This position is lost: with best play Red wins. The most stubborn move is A2 to B2. "
        "Red wins next turn otherwise.");
}

TEST(empty_and_finished_games_get_answers) {
    const char *finished = "game: crossways\nsize: 2\na1-a2 b1-c1 a2-a3";
    const char *questions[] = {"hint", "proof", "values", "who wins?"};
    for (int i = 0; i < COUNT_OF(questions); i++)
        assert_answer(finished, questions[i], "The game is over: Red wins.");
    assert_answer(finished, "review", "No move changed that. Red won.");
    assert_answer("game: crossways", "review", "There are no moves to review yet.");
}

static bool can_win_at_once(const Rules *rules, Position position, Side side) {
    position.to_move = side;
    for (Move move = 0; move < rules->places; move++) {
        Position next = position;
        if (is_legal(rules, &next, move) &&
            (position_play(rules, &next, move), next.outcome == side))
            return true;
    }
    return false;
}

/* Plays out what the advice claims. */
static void verify_advice(const Rules *rules, const Position *position, const Advice *advice) {
    Side side = position->to_move;
    assert_int_equal(valuation_of(rules, position).of[advice->move].value, advice->value);
    for (Move move = 0; move < rules->places; move++) {
        Position next = *position;
        if (!is_legal(rules, &next, move))
            continue;
        position_play(rules, &next, move);
        if (advice->tactic == BLOCKS_A_WIN)
            assert_int_equal(can_win_at_once(rules, next, other_side(side)), move != advice->move);
        if (move != advice->move)
            continue;
        assert_int_equal(next.outcome == side, advice->tactic == WINS_AT_ONCE);
        for (Move reply = 0; reply < rules->places && advice->tactic == MAKES_TWO_THREATS;
             reply++) {
            Position after = next;
            if (is_legal(rules, &after, reply))
                assert_true(
                    (position_play(rules, &after, reply), can_win_at_once(rules, after, side)));
        }
    }
}

static Outcome outlook_of(const Rules *rules, const Position *position) {
    return position->outcome != ONGOING
               ? position->outcome
               : outcome_of_value(valuation_of(rules, position).value, position->to_move);
}

TEST(reviews_and_reasons_are_true_in_random_games) {
    static Review review;
    const char *games[] = {"crossways", "crossed-corners", "tic-tac-toe"};
    Random random = {7};
    int tactics[QUIET + 1] = {0};
    for (int trial = 0; trial < 150; trial++) {
        Rules rules = rules_for(games[trial % 3], "");
        Record record = random_record(&rules, MAX_PLACES, &random);
        assert_true(review_record(&record, &cache, &review, &error));
        for (int ply = 0; ply <= record.history.count; ply++) {
            Position position = record_position(&record, ply);
            assert_int_equal(review.outlook[ply], outlook_of(&rules, &position));
            if (ply == record.history.count || !is_slip(&review, ply))
                continue;
            verify_advice(&rules, &position, &review.better[ply]);
            tactics[review.better[ply].tactic]++;
            position_play(&rules, &position, record.history.moves[ply]);
            position_play(&rules, &position, review.answer[ply]);
            assert_int_equal(outlook_of(&rules, &position), review.outlook[ply + 1]);
        }
    }
    for (int tactic = 0; tactic <= QUIET; tactic++)
        assert_true(tactics[tactic] > 0);
}

TEST(a_review_can_be_stepped_through_and_played_on_from) {
    Session *session = session_at("game: tic-tac-toe\na1 a2 b2 c3 b1 c1 b3");
    assert_contains(type(session, "review"), "Move 2, O's: A2 turned a draw into a loss");
    assert_contains(type(session, "goto 1"), "Better was B2.");
    assert_string_equal(type(session, "next"), "Move 2 of 7. O takes A2. With best play X wins.");
    type(session, "previous");
    assert_contains(type(session, "b2"), "O takes B2.");
    assert_int_equal(session_table(session)->record.history.count, 2);
    session_free(session);
}

TEST(the_proof_is_said_in_the_listeners_grid) {
    assert_answer("game: crossways\nsize: 2\na2-b2", "proof",
                  "Red wins, even moving second. Red's open lines hold two trees of 2 lines each.");
    assert_answer("game: crossways\nsize: 2\na2-b2", "cut a1-b1", "by blocking your B1 to C1.");
    assert_answer("game: crossways\nsize: 2", "proof", "You win with ");
    assert_answer("game: crossways\nsize: 2\na1-a2 b1-c1", "proof",
                  "You win at once with A2 to A3.");
    assert_answer("game: tic-tac-toe\na1 a2", "proof", "and you win.");
}

TEST(the_lesson_can_be_won_from_its_words_alone) {
    Session *session = session_for("crossways", "", "medium");
    const char *said = type(session, "lesson");
    for (int stage = 0; stage < LESSON_STAGES; stage++, said = type(session, "next")) {
        assert_contains(said, "Open with A1 to A2.");
        assert_contains(type(session, "b1-b2"), "This pairing opens with A1 to A2.");
        said = type(session, "a1-a2");
        while (!strstr(said, "You win!")) {
            const char *cue = stage == 0 ? "Its partner is " : "calls for ";
            const char *named = strstr(stage == 0 ? said : type(session, "hint"), cue);
            assert_non_null(named);
            said = type(session, name_of("%.8s", named + strlen(cue)).chars);
            assert_false(session->refused);
        }
    }
    assert_contains(said, "This is the last stage.");
    session_free(session);
}

TEST(a_class_can_set_up_a_position_and_watch_it_played) {
    Session *session = session_for("crossways", "size 3", "medium");
    type(session, "setup");
    assert_contains(type(session, "who"), "whoever moves first wins");
    type(session, "blue a2-b2");
    type(session, "b2-c2");
    assert_contains(type(session, "c2-d2"), "already won by Blue");
    type(session, "a1-b1");
    type(session, "b1-c1");
    assert_contains(type(session, "who wins"), "Blue wins, whoever moves first");
    assert_contains(type(session, "b1-c1"), "Cleared B1 to C1.");
    type(session, "watch easy perfect");
    assert_int_equal(session_job(session), NO_JOB);
    type(session, "step");
    assert_int_equal(session_table(session)->ply, 1);
    assert_contains(type(session, "play"), "wins.");
    session_free(session);
}

TEST(the_editor_gives_the_value_and_the_draw_rate) {
    Session *session = session_for("crossed-corners", "", "medium");
    const char *edits[] = {"setup", "o b2", "c3", "a1", "d4"};
    for (int i = 0; i < COUNT_OF(edits); i++)
        type(session, edits[i]);
    assert_int_equal(session_job(session), JOB_PREVIEW);
    assert_string_equal(type(session, "cancel"), "Cancelled.");
    assert_contains(type(session, "who"),
                    "it is a draw, whoever moves first. When Medium plays itself, 73.0% of");
    assert_contains(type(session, "play"), "You are X, against Medium.");
    assert_contains(type(session, "a1"), "a starting piece of O");
    session_free(session);
}

/* The chance that a level finds the answer, over some puzzles of a grade. */
static double chance_of_solving(const char *game, Grade grade, const char *level) {
    enum { PUZZLES = 25 };
    Rules preset = rules_for(game, "");
    double chance = 0;
    for (uint64_t seed = 0; seed < PUZZLES; seed++) {
        Record record;
        assert_true(make_puzzle(&preset, grade, seed, &cache, &record, &error));
        Position position = record_position(&record, record.history.count);
        Valuation valuation = valuation_of(&record.rules, &position);
        assert_int_equal(valuation.best_count, 1);
        uint32_t weights[MAX_PLACES];
        assert_true(weigh_moves(&record.rules, &position, level_named(&preset, level), &cache,
                                weights, &error));
        double total = 0;
        double right = 0;
        for (Move move = 0; move < record.rules.places; move++) {
            total += weights[move];
            right +=
                weights[move] && valuation.of[move].value == valuation.value ? weights[move] : 0;
        }
        chance += right / total / PUZZLES;
    }
    return chance;
}

TEST(the_grades_of_puzzle_really_differ) {
    const char *solvers[][2] = {{"crossways", "hard"},
                                {"crossed-corners", "medium"},
                                {"four-patch", "medium"},
                                {"tic-tac-toe", "medium"}};
    for (int i = 0; i < COUNT_OF(solvers); i++) {
        double easy = chance_of_solving(solvers[i][0], GRADE_EASY, solvers[i][1]);
        double medium = chance_of_solving(solvers[i][0], GRADE_MEDIUM, solvers[i][1]);
        double hard = chance_of_solving(solvers[i][0], GRADE_HARD, solvers[i][1]);
        print_message("%s by %s: %.2f %.2f %.2f\n", solvers[i][0], solvers[i][1], easy, medium,
                      hard);
        assert_true(easy > medium + 0.1 && medium > hard + 0.1);
    }
}

TEST(a_puzzle_refuses_wrong_moves_and_is_played_out) {
    Session *session = session_for("crossways", "", "easy");
    type(session, "puzzle hard 3");
    const Table *table = session_table(session);
    const Rules *rules = &table->record.rules;
    Valuation valuation = valuation_of(rules, &table->position);
    for (Move move = 0; move < rules->places; move++)
        if (is_legal(rules, &table->position, move) && valuation.of[move].value == LOSS)
            assert_contains(type(session, move_id(rules, table->person, move).chars), "Try again.");
    assert_contains(type(session, "undo"), "nothing to undo");
    const char *said = "";
    while (table->position.outcome == ONGOING) {
        type(session, "hint");
        said = type(session, move_id(rules, table->person, session->state.hint).chars);
    }
    assert_contains(said, "You win! Puzzle solved.");
    session_free(session);
}

TEST(the_daily_puzzle_depends_on_the_date_alone) {
    Session *one = session_for("crossways", "size 9", "easy");
    Session *another = session_for("crossways", "", "hard");
    type(another, "puzzle");
    char *today = strdup(type(one, "daily"));
    assert_string_equal(type(another, "daily 2027-01-31"), today);
    assert_string_not_equal(type(another, "daily 2027-02-01") + 26, today + 26);
    assert_contains(type(another, "daily 2027-02-29"), "as a date");
    free(today);
    session_free(one);
    session_free(another);
}

MAIN(RUN(hints_give_their_reasons), RUN(empty_and_finished_games_get_answers),
     RUN(reviews_and_reasons_are_true_in_random_games),
     RUN(a_review_can_be_stepped_through_and_played_on_from),
     RUN(the_proof_is_said_in_the_listeners_grid), RUN(the_lesson_can_be_won_from_its_words_alone),
     RUN(a_class_can_set_up_a_position_and_watch_it_played),
     RUN(the_editor_gives_the_value_and_the_draw_rate), RUN(the_grades_of_puzzle_really_differ),
     RUN(a_puzzle_refuses_wrong_moves_and_is_played_out),
     RUN(the_daily_puzzle_depends_on_the_date_alone))
