/* Answers that are slow or unproven, in the game of slow_game.c. */
#include "support.h"

#include "play/ladder.h"
#include "play/scene.h"
#include "view/page.h"
#include "words/review.h"

/* Snail dawdles in the corners, and the last of those moves lets Slug win by force. */
#define DAWDLE "a1 c3 f1 d3 a5 e3"

static bool claims_proof(const char *said) {
    static const char *const claims[] = {
        "best play", "keeps the win", "holds the draw", "only move",  "stubborn",
        "Every ",    "turned a",      "gave up",        "Better was", "changed th",
        "never ",    "Winning",       "Losing",         "Drawing",    "It is proven"};
    for (int i = 0; i < COUNT_OF(claims); i++)
        if (strstr(said, claims[i]))
            return true;
    return false;
}

static Controller *after_moves(const char *moves) {
    Controller *controller = controller_for("slowpoke", "", "human");
    cache_free(&cache);
    while (*moves)
        play(controller, next_word(&moves).chars);
    return controller;
}

static const Answer *latest(const Controller *controller, JobKind kind) {
    return &session_of(controller)->answers[kind];
}

TEST(an_evaluation_proves_only_what_its_bounds_do) {
    const Evaluation nothing = {0};
    const Evaluation hopeful = {LOSS, WIN, .chance = 0.999F};
    const Evaluation safe = {DRAW, WIN, .chance = 0.1F};
    assert_int_equal(value_of(nothing), UNKNOWN);
    assert_false(has_estimate(nothing) || is_proven(opposite(nothing)));
    assert_false(is_proven_worse(nothing, proven(WIN, 0)));
    assert_false(is_proven_worse(proven(LOSS, 0), hopeful));
    assert_false(is_proven_worse(safe, proven(WIN, 0)));
    assert_true(is_proven_worse(proven(LOSS, 0), safe));
    assert_true(is_proven_worse(opposite(safe), proven(WIN, 0)));
    assert_int_equal(value_of(combined(safe, opposite(safe))), DRAW);
    assert_int_equal(expected_percent(hopeful), 99);
    assert_int_equal(expected_percent(safe), 51);
}

TEST(advice_never_gives_up_a_guarantee_for_an_estimate) {
    Rules rules = rules_for("slowpoke", "");
    Position start = position_start(&rules, 0);
    Valuation valuation = valuation_of(&rules, &start);
    Advice advice;
    revalue_move(&rules, &start, 7, (Evaluation){.chance = 0.9F}, &valuation);
    assert_int_equal(valuation.top, 7);
    revalue_move(&rules, &start, 5, proven(DRAW, 0), &valuation);
    assert_true(find_advice(&rules, &start, &valuation, &cache, &advice, &error));
    assert_int_equal(advice.move, 5);
    assert_int_equal(advice.evaluation.least, DRAW);
    assert_int_equal(advice.best_count, 0);
}

TEST(an_opening_gets_every_kind_of_help_and_no_proof) {
    static const char *const asked[][2] = {{"who", "estimates"},       {"hint move", "not proven"},
                                           {"values on", "estimated"}, {"proof", "no proof"},
                                           {"review", "not proven"},   {"previous", "estimates"},
                                           {"setup; who", "could not"}};
    for (int i = 0; i < COUNT_OF(asked); i++) {
        Controller *controller = after_moves("c3 d3");
        const char *said = play(controller, asked[i][0]);
        assert_contains(said, asked[i][1]);
        assert_false(claims_proof(said));
        assert_int_equal(count_marked(controller, MARK_WINS | MARK_DRAWS | MARK_LOSES), 0);
        controller_free(controller);
    }
}

static int count_proven(const Controller *controller) {
    int count = 0;
    for (Move move = 0; move < rules_of(controller)->places; move++)
        count += is_legal(rules_of(controller), position_of(controller), move) &&
                 is_proven(latest(controller, JOB_VALUES)->valuation.of[move]);
    return count;
}

/* Returns whether the position is proven. */
static bool check_claims(Controller *controller) {
    bool claimed = claims_proof(play(controller, "hint move"));
    assert_true(!claimed || is_proven(latest(controller, JOB_ADVICE)->advice.evaluation));
    claimed = claims_proof(play(controller, "values on"));
    assert_int_equal(claimed, count_proven(controller) > 0);
    /* Where every move is proven, the commonest result is left unmarked. */
    int marked = count_marked(controller, MARK_WINS | MARK_DRAWS | MARK_LOSES);
    bool all = count_proven(controller) == count_marked(controller, MARK_OPEN);
    assert_true(all || marked == count_proven(controller));
    claimed = claims_proof(play(controller, "values off; who"));
    assert_int_equal(claimed, is_proven(latest(controller, JOB_VALUES)->valuation.position));
    return claimed;
}

TEST(a_position_is_worded_as_proven_only_if_it_is) {
    int seen[2] = {0};
    for (uint64_t seed = 0; seed < 6; seed++) {
        Controller *controller = after_moves("");
        Random random = {seed};
        while (position_of(controller)->outcome == ONGOING) {
            seen[check_claims(controller)]++;
            type_place(controller,
                       random_move(rules_of(controller), position_of(controller), &random));
        }
        controller_free(controller);
    }
    assert_true(seen[false] > 20 && seen[true] > 20);
}

/* A far deeper search, with a table of its own, must not contradict a slip. */
static void check_slip(const Record *record, const Review *review, int ply) {
    static Valuation deep;
    Cache own = {0};
    Position position = record_position(record, ply);
    assert_true(value_within(&record->rules, &position, (Limits){40000}, &own, &deep, &error));
    cache_free(&own);
    assert_true(deep.of[record->history.moves[ply]].least <= left_by(review, ply).most);
    assert_true(deep.of[review->better[ply].move].most >= review->standing[ply].least);
}

TEST(only_a_slip_is_worded_as_a_proven_mistake) {
    static Review review;
    Rules rules = rules_for("slowpoke", "");
    Random random = {3};
    int seen[2] = {0};
    for (int game = 0; game < 12; game++) {
        Record record = record_empty(&rules, 0);
        record.history = random_record(&rules, MAX_PLACES, &random).history;
        assert_true(review_game(&rules, &record.history, 0, USUAL_WORK, &cache, &review, &error));
        for (int ply = 0; ply < record.history.count; ply++) {
            if (!is_mistake(&review, ply))
                continue;
            Text text = {0};
            bool slip = left_by(&review, ply).most < review.standing[ply].least;
            say_mistake(&record, &review, ply, (Perspective){0}, &text);
            assert_int_equal(strstr(text.chars, " can answer ") != NULL, slip);
            assert_int_equal(strstr(text.chars, "looks like a mistake") != NULL,
                             verdict_at(&review, ply) == DOUBTFUL);
            assert_int_not_equal(review.better[ply].move, record.history.moves[ply]);
            if (slip)
                check_slip(&record, &review, ply);
            seen[slip]++;
            text_free(&text);
        }
    }
    assert_true(seen[false] > 5 && seen[true] > 5);
}

TEST(a_doubtful_move_is_reviewed_and_tried_again_as_an_estimate) {
    Controller *controller = after_moves(DAWDLE);
    const char *said = play(controller, "review");
    assert_contains(said, "Move 5, Snail's: A5 looks like a mistake. The search prefers");
    assert_false(claims_proof(said));
    Move better = known_review(session_of(controller))->better[4].move;
    assert_false(claims_proof(play(controller, "try 5")));
    assert_string_equal(play(controller, "f5"), "Not F5: it is proven to lose. Try again.");
    said = type_place(controller, better);
    assert_contains(said, "looks better.");
    assert_false(claims_proof(said));
    controller_free(controller);
}

static const Answer *answer_to(const Job *job, bool warm) {
    static Answer answer;
    Job warming = {JOB_VALUES, job->rules, job->history, .level = 0};
    cache_free(&cache);
    if (warm)
        job_run(&warming, &cache, &answer);
    job_run(job, &cache, &answer);
    assert_false(answer.failed);
    return &answer;
}

TEST(a_seed_gives_one_game_with_a_warm_table_or_a_cold_one) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        Job job = {JOB_MOVE, rules_for("slowpoke", ""), .seed = seed};
        for (Position position = position_start(&job.rules, 0); position.outcome == ONGOING;) {
            job.level = level_named(&job.rules, position.to_move ? "hard" : "medium");
            Move move = answer_to(&job, false)->move;
            assert_int_equal(answer_to(&job, true)->move, move);
            job.history.moves[job.history.count++] = (uint16_t)move;
            position_play(&job.rules, &position, move);
        }
    }
}

TEST(a_seed_gives_one_puzzle_and_it_is_proven) {
    for (Grade grade = GRADE_EASY; grade < GRADE_COUNT; grade++) {
        Job job = {JOB_NEW_PUZZLE, rules_for("slowpoke", ""), .level = (int)grade, .seed = 1};
        Puzzle puzzle = answer_to(&job, false)->puzzle;
        Job valuing = {JOB_VALUES, puzzle.rules, puzzle.history, .level = 0};
        const Valuation *valuation = &answer_to(&valuing, false)->valuation;
        assert_int_equal(value_of(valuation->position), puzzle.goal);
        assert_int_equal(valuation->best_count, 1);
        static Answer again; /* with the table that knows this very puzzle */
        job_run(&job, &cache, &again);
        assert_int_equal(again.puzzle.history.count, puzzle.history.count);
        assert_true(history_begins_with(&again.puzzle.history, &puzzle.history));
    }
}

static Job review_of_long_game(void) {
    Job job = {JOB_MOVE, rules_for("slowpoke", ""), .seed = 2};
    for (Position position = position_start(&job.rules, 0); position.outcome == ONGOING;) {
        Move move = answer_to(&job, false)->move;
        job.history.moves[job.history.count++] = (uint16_t)move;
        position_play(&job.rules, &position, move);
    }
    job.kind = JOB_REVIEW;
    return job;
}

TEST(progress_rises_with_each_slice) {
    static Task task;
    Job review = review_of_long_game();
    const Job *jobs[] = {
        &review,
        &(Job){JOB_VALUES, rules_for("slowpoke", ""), .level = 0},
        &(Job){JOB_ADVICE, rules_for("slowpoke", ""), .level = 0},
        &(Job){JOB_NEW_PUZZLE, rules_for("slowpoke", ""), .level = GRADE_HARD, .seed = 1},
        &(Job){JOB_BEST_LINE, rules_for("tic-tac-toe", ""), .level = 0},
        &(Job){JOB_FORECAST, rules_for("tic-tac-toe", ""), .level = 0},
    };
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        int done = 0;
        task_begin(&task, jobs[i]);
        for (; !task_step(&task, &cache); done = task.slices.done)
            assert_in_range(task.slices.done, done + 1, task.slices.total - 1);
        assert_true(done > 0 && !task.answer.failed);
        assert_int_equal(task.slices.done, task.slices.total);
    }
}

TEST(a_review_goes_backward_and_shows_what_it_has) {
    static Task task;
    Controller *controller = after_moves(DAWDLE);
    Job job = review_job(session_of(controller));
    task_begin(&task, &job);
    while (task.slices.done < 4)
        assert_false(task_step(&task, &cache));
    Text json = {0};
    write_chart(session_of(controller), &task.answer.review, &json);
    assert_contains(json.chars, "\"outlook\":[3,3,3,");
    assert_contains(json.chars, ",3,1,1],\"chances\":[[3,");
    assert_contains(json.chars, "\"mistakes\":[5],\"doubtful\":[5]");
    text_free(&json);
    controller_free(controller);
}

static int count_proofs_without_work(const Job *job, int plies) {
    static Valuation valuation;
    Position position = position_after(&job->rules, &job->history, plies);
    int count = 0;
    assert_true(value_within(&job->rules, &position, (Limits){1}, &cache, &valuation, &error));
    for (Move move = 0; move < job->rules.places; move++)
        count += is_proven(valuation.of[move]);
    return count;
}

TEST(a_cancelled_job_keeps_its_table) {
    static Task task;
    Controller *controller = after_moves("a1 c3 f1 d3 a5");
    Job job = job_here(session_of(controller), JOB_VALUES);
    int cold = count_proofs_without_work(&job, 5);
    task_begin(&task, &job);
    for (int slice = 0; slice < 3; slice++)
        assert_false(task_step(&task, &cache));
    task_begin(&task, &(Job){0});
    assert_true(count_proofs_without_work(&job, 5) > cold);
    controller_free(controller);
}

/* The leak checker sees the rest. */
TEST(a_cancelled_forecast_frees_its_own_memory) {
    static Task task;
    task_begin(&task, &(Job){JOB_FORECAST, rules_for("tic-tac-toe", ""), .level = 0});
    assert_false(task_step(&task, &cache));
    assert_non_null(task.slices.memory);
    task_begin(&task, &(Job){0});
    assert_null(task.slices.memory);
}

static const char *printed_by(const char *command, const char *moves) {
    static char printed[16384];
    char line[4096];
    snprintf(line, sizeof line, "printf 'game: slowpoke\\n%s\\n' | '%s' %s -", moves, SLOW_PROGRAM,
             command);
    FILE *output = popen(line, "r"); // NOLINT(cert-env33-c)
    assert_non_null(output);
    printed[fread(printed, 1, sizeof printed - 1, output)] = '\0';
    assert_int_equal(pclose(output), 0);
    return printed;
}

TEST(the_program_says_unknown_and_never_guesses_a_value) {
    const char *printed = printed_by("analyze --json", "c3");
    assert_contains(
        printed,
        "\"value\":\"unknown\",\"moves\":[{\"move\":\"a1\",\"value\":\"unknown\",\"chance\":0.");
    printed = printed_by("analyze", "c3");
    assert_contains(printed, "Value   Chance");
    assert_false(claims_proof(printed));
    printed = printed_by("review --json", DAWDLE);
    assert_contains(printed,
                    "\"move\":\"a5\",\"before\":\"unknown\",\"after\":\"loss\",\"advice\":");
    assert_lacks(printed, "\"better\"");
    printed = printed_by("review", DAWDLE);
    assert_contains(printed, "?##\n");
    assert_false(claims_proof(printed));
}

TEST(the_ladder_counts_the_usual_board_and_no_draw_with_a_fallible_top_level) {
    Controller *controller = controller_for("slowpoke", "", "hard");
    SavedGame drawn = *game_of(controller);
    assert_true(is_ladder_board(rules_of(controller)));
    drawn.outcome = DRAWN;
    assert_true(library_load(library_of(controller), &drawn, &error));
    Feats feats = feats_of(library_of(controller), rules_of(controller)->game);
    assert_int_equal(feats.highest, -1);
    assert_lacks(type(controller, "ladder"), "draw");
    controller_free(controller);
}

MAIN(RUN(the_ladder_counts_the_usual_board_and_no_draw_with_a_fallible_top_level),
     RUN(an_evaluation_proves_only_what_its_bounds_do),
     RUN(advice_never_gives_up_a_guarantee_for_an_estimate),
     RUN(an_opening_gets_every_kind_of_help_and_no_proof),
     RUN(a_position_is_worded_as_proven_only_if_it_is),
     RUN(only_a_slip_is_worded_as_a_proven_mistake),
     RUN(a_doubtful_move_is_reviewed_and_tried_again_as_an_estimate),
     RUN(a_seed_gives_one_game_with_a_warm_table_or_a_cold_one),
     RUN(a_seed_gives_one_puzzle_and_it_is_proven), RUN(progress_rises_with_each_slice),
     RUN(a_review_goes_backward_and_shows_what_it_has), RUN(a_cancelled_job_keeps_its_table),
     RUN(a_cancelled_forecast_frees_its_own_memory),
     RUN(the_program_says_unknown_and_never_guesses_a_value))
