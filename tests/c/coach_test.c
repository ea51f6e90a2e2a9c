/* Hints, review, proof, the editor and puzzles. */
#include "support.h"

#include "coach/puzzle.h"
#include "core/solver.h"
#include "literal/crossways.h"
#include "literal/minimax.h"
#include "play/activities/activities.h"

TEST(empty_and_finished_games_get_answers) {
    Controller *controller = controller_for("crossways", "size 2", "human");
    expect(controller, "review", EVENT_REVIEW);
    play(controller, "close; a1-a2; b1-c1; a2-a3");
    const char *questions[] = {"hint", "proof", "values", "who wins?"};
    for (int i = 0; i < COUNT_OF(questions); i++)
        expect(controller, questions[i], EVENT_NOTHING_TO_ADVISE);
    expect(controller, "review", EVENT_REVIEW_BEGUN);
    assert_int_equal(known_review(session_of(controller))->slip_count, 0);
    controller_free(controller);
}

static Outcome outlook_of(const Rules *rules, const Position *position) {
    return position->outcome != ONGOING
               ? position->outcome
               : outcome_of_value(value_of(valuation_of(rules, position).position),
                                  position->to_move);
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
            assert_int_equal(outlook_after(&review, ply), outlook_of(&rules, &position));
            if (ply == record.history.count)
                continue;
            Valuation valuation = valuation_of(&rules, &position);
            assert_int_equal(review.only[ply], valuation.best_count == 1 &&
                                                   !is_slip(&review, ply) &&
                                                   value_of(valuation.position) != LOSS &&
                                                   count_owned(&rules, &position, NOBODY) > 1);
            credits += review.only[ply];
            if (!is_slip(&review, ply))
                continue;
            assert_int_equal(value_of(valuation.of[review.better[ply].move]),
                             value_of(valuation.position));
            position_play(&rules, &position, record.history.moves[ply]);
            position_play(&rules, &position, review.answer[ply]);
            assert_int_equal(outlook_of(&rules, &position), outlook_after(&review, ply + 1));
        }
    }
    assert_true(credits > 50);
}

TEST(a_review_can_be_stepped_through_and_played_on_from) {
    Controller *controller = controller_for("crossways", "", "human");
    load(controller, "game: tic-tac-toe\na1 a2 b2 c3 b1 c1 b3");
    expect(controller, "review", EVENT_REVIEW_BEGUN);
    expect(controller, "goto 1", EVENT_STEPPED);
    assert_true(count_marked(controller, MARK_PLAYED));
    expect_only(controller, "next", EVENT_STEPPED, EVENT_STEP_CAPTION);
    assert_int_equal(plies_of(controller), 2);
    assert_move(controller, expect(controller, "previous; b2", EVENT_MOVED), "o b2");
    assert_string_equal(moves_of(game_of(controller)), "a1 b2");
    assert_string_equal(moves_of(game_numbered(controller, 1)), "a1 a2 b2 c3 b1 c1 b3");
    controller_free(controller);
}

TEST(a_class_can_set_up_a_position_and_watch_it_played) {
    Controller *controller = controller_for("crossways", "size 3", "medium");
    play(controller, "setup; who");
    assert_forecast(controller, WIN, WIN);
    play(controller, "blue a2-b2; b2-c2");
    assert_contains(type(controller, "c2-d2"), "already won by Blue");
    play(controller, "a1-b1; b1-c1; who wins");
    assert_forecast(controller, LOSS, WIN);
    const Event *cleared = expect(controller, "b1-c1", EVENT_PLACED);
    assert_int_equal(cleared->side, NOBODY);
    assert_string_equal(move_id(rules_of(controller), 1, cleared->move).chars, "b1-c1");
    play(controller, "watch easy perfect");
    assert_int_equal(session_job(session_of(controller)).kind, NO_JOB);
    play(controller, "step");
    assert_int_equal(plies_of(controller), 1);
    expect(controller, "play", EVENT_ENDED);
    controller_free(controller);
}

TEST(the_editor_gives_the_value_and_the_draw_rate) {
    Controller *controller = controller_for("crossed-corners", "", "medium");
    play(controller, "setup; o b2; c3; a1; d4");
    assert_int_equal(session_job(session_of(controller)).kind, NO_JOB);
    host_of(controller)->previews = true;
    assert_int_equal(session_job(session_of(controller)).kind, JOB_FORECAST);
    expect_only(controller, "cancel", EVENT_CANCELLED);
    play(controller, "who");
    assert_forecast(controller, DRAW, DRAW);
    assert_float_equal(forecast_of(controller)->odds[0].win, 0.156, 0.0005);
    assert_float_equal(forecast_of(controller)->odds[0].loss, 0.114, 0.0005);
    assert_float_equal(draw_rate(forecast_of(controller)), 0.730, 0.0005);
    expect(controller, "play", EVENT_ARRIVED);
    assert_seats(controller, "you medium");
    expect_refusal(controller, "a1", REFUSED_TAKEN);
    assert_int_equal(rules_of(controller)->start[0], 1);
    controller_free(controller);
}

/* The one move that does not lose, or else the one that wins, by trying each. Fails if there are
 * several. The square games use plain minimax; Crossways asks the prover, not the valuer. */
static Move only_good_move(const Rules *rules, const Position *position, Minimax *minimax) {
    Move moves[MAX_PLACES];
    int count = legal_moves(rules, position, moves);
    int best = -2;
    int ties = 0;
    Move answer = NO_MOVE;
    for (int i = 0; i < count; i++) {
        Position next = *position;
        Proof proof;
        position_play(rules, &next, moves[i]);
        int score =
            minimax ? -minimax_score(minimax, bitboard_of(rules, &next, next.to_move))
            : next.outcome != ONGOING || solver_of(rules)->prover->prove(rules, &next, &proof) ? 1
                                                                                               : -1;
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

/* The grade as docs/learning.md words it. */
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
        if (solver_of(&preset)->limits.nodes > 0) /* too large for plain minimax */
            continue;
        Minimax minimax = solver_of(&preset)->prover ? (Minimax){0} : minimax_new(&preset);
        for (int trial = 0; trial < 60; trial++) {
            static Answer answer;
            Grade grade = (Grade)(trial % GRADE_COUNT);
            job_run(&(Job){JOB_NEW_PUZZLE, preset, .level = (int)grade, .seed = (uint64_t)trial},
                    &cache, &answer);
            assert_false(answer.failed);
            Puzzle puzzle = answer.puzzle;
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
    play(controller, "puzzle hard 3");
    const Rules *rules = rules_of(controller);
    Valuation valuation = valuation_of(rules, position_of(controller));
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, position_of(controller), move) || value_of(valuation.of[move]) != LOSS)
            continue;
        type_place(controller, move);
        assert_events(EVENT_WRONG_TRY);
    }
    expect_refusal(controller, "undo", REFUSED_UNDO_IS_NOT_BACK);
    while (position_of(controller)->outcome == ONGOING) {
        play(controller, "hint");
        type_place(controller, overlay_of(controller)->hint.move);
    }
    assert_won(controller);
    assert_task_done(controller);
    controller_free(controller);
}

TEST(the_daily_puzzle_depends_on_the_date_alone) {
    Controller *one = controller_for("crossways", "size 9", "easy");
    Controller *another = controller_for("crossways", "", "hard");
    play(another, "puzzle");
    char *said = strdup(play(one, "daily"));
    assert_string_equal(play(another, "daily 2027-01-31"), said);
    assert_int_equal(record_relation(&game_of(one)->record, &game_of(another)->record),
                     RECORD_SAME);
    play(another, "daily 2027-02-01");
    assert_int_not_equal(record_relation(&game_of(one)->record, &game_of(another)->record),
                         RECORD_SAME);
    assert_contains(type(another, "daily 2027-02-29"), "as a date");
    free(said);
    controller_free(one);
    controller_free(another);
}

MAIN(RUN(empty_and_finished_games_get_answers), RUN(reviews_are_true_in_random_games),
     RUN(a_review_can_be_stepped_through_and_played_on_from),
     RUN(a_class_can_set_up_a_position_and_watch_it_played),
     RUN(the_editor_gives_the_value_and_the_draw_rate),
     RUN(each_grade_of_puzzle_is_what_the_manual_says),
     RUN(a_puzzle_refuses_wrong_moves_and_is_played_out),
     RUN(the_daily_puzzle_depends_on_the_date_alone))
