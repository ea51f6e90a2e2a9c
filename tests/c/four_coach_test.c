/* Four-in-a-Row's hints, values, reviews and puzzles, as a player meets them. */
#include "support.h"

#include "four/motifs.h"
#include "play/scene.h"

static Controller *game_after(const char *options, const char *columns) {
    Controller *controller = controller_for("four-in-a-row", options, "human");
    for (; *columns; columns++)
        play(controller, short_printf("%c", *columns).chars);
    return controller;
}

/* The squares that have a mark, as in "B1 C2". */
static const char *marked(const Controller *controller, Mark wanted) {
    static ShortString names;
    Scene scene;
    scene_of_session(session_of(controller), &scene);
    names = (ShortString){""};
    for (Move place = 0; place < scene.rules->places; place++)
        if (scene.spots[place].marks & wanted)
            names = short_printf("%s%s%s", names.chars, names.chars[0] ? " " : "",
                                 move_name(scene.rules, place, (Perspective){0}).chars);
    return names.chars;
}

/* Yellow has threats waiting at B5 and E4, and Red is lost. */
static const char two_traps[] = "dbdddbccdebeccfc";

TEST(a_hint_gives_three_columns_and_then_the_move_and_its_threats) {
    Controller *controller = game_after("size 6x5", "ccdd");
    assert_contains(play(controller, "hint"), "for two threats at once");
    assert_int_equal(count_marked(controller, MARK_CLUE), 3);
    assert_int_equal(count_marked(controller, MARK_THREAT | MARK_PART | MARK_HINT), 0);
    assert_contains(play(controller, "hint"), "B1. It makes two threats at once, at A1 and E1");
    assert_string_equal(marked(controller, MARK_THREAT), "A1 E1");
    assert_string_equal(marked(controller, MARK_PART), "C1 D1");
    controller_free(controller);
}

TEST(threats_that_wait_are_told_and_marked) {
    Controller *controller = game_after("size 6x5", two_traps);
    assert_contains(play(controller, "threats"),
                    "Yellow's threat at E4, on an even row, is made by B1, C2 and D3. "
                    "You must not play under it, at E3.");
    assert_string_equal(marked(controller, MARK_THREAT), "E4 B5");
    assert_string_equal(marked(controller, MARK_TRAP), "E3 B4");
    controller_free(controller);
}

TEST(every_column_has_its_value_and_the_quickest_win_leads) {
    Controller *controller = game_after("", "ddecceddfebc");
    assert_contains(play(controller, "values on"), "E4 wins in 1.");
    assert_int_equal(count_marked(controller, MARK_WINS | MARK_DRAWS | MARK_LOSES), 7);
    assert_string_equal(marked(controller, MARK_BEST), "G1 E4");
    assert_contains(whole_state(controller), "\"badge\":\"in 1\"");
    assert_contains(play(controller, "hint move"), "It wins at once");
    controller_free(controller);
}

TEST(a_best_line_is_shown_without_the_values) {
    Controller *controller = game_after("size 6x5", "ccdd");
    play(controller, "values on");
    play(controller, "proof");
    assert_true(count_marked(controller, MARK_FORESEEN) > 0);
    assert_int_equal(count_marked(controller, MARK_WINS | MARK_DRAWS | MARK_LOSES | MARK_BEST), 0);
    controller_free(controller);
}

TEST(a_lost_player_is_not_told_so_unasked) {
    Controller *controller = game_after("size 6x5", two_traps);
    assert_lacks(play(controller, "hint move"), "lose");
    assert_contains(controller->reply.caption.chars, "Keep out from under Yellow's threat");
    assert_lacks(play(controller, "explore"), "loses");
    assert_lacks(whole_state(controller), "\"badge\":\"in");
    assert_contains(play(controller, "values"), "E3 loses in 1.");
    controller_free(controller);
}

TEST(a_review_says_why_and_a_try_must_avoid_the_same) {
    Controller *controller = game_after("size 6x5", two_traps);
    assert_contains(play(controller, "e; e; review"), "That let Yellow play on top and win at E4");
    assert_int_equal(verdict_at(known_review(session_of(controller)), 16), ALLOWED_WIN);
    assert_string_equal(marked(controller, MARK_THREAT), "E4");
    assert_string_equal(marked(controller, MARK_PART), "B1 C2 D3");
    expect(controller, "b", EVENT_WRONG_TRY);
    assert_contains(controller->reply.caption.chars, "That let Yellow play on top and win.");
    assert_string_equal(marked(controller, MARK_ANSWER), "B5");
    assert_string_equal(marked(controller, MARK_PART), "E2 D3 C4");
    expect(controller, "f", EVENT_TRY_SUCCEEDED);
    controller_free(controller);
}

TEST(an_unsolved_board_gets_no_proof_that_it_does_not_have) {
    Controller *controller = game_after("size 9x6", "eed");
    const char *hint = play(controller, "hint move");
    assert_contains(hint, "It stops Red's plan");
    assert_contains(hint, "not proven");
    assert_lacks(play(controller, "who"), "With best play");
    assert_contains(play(controller, "values"), "A1 loses in 2.");
    controller_free(controller);
}

static Puzzle puzzle_for(Grade grade, uint64_t seed, Cache *memory) {
    static Answer answer;
    Job job = {JOB_NEW_PUZZLE, rules_for("four-in-a-row", ""), .level = (int)grade, .seed = seed};
    job_run(&job, memory, &answer);
    assert_false(answer.failed);
    return answer.puzzle;
}

TEST(a_puzzle_has_one_good_move_with_a_reason_and_ends_soon) {
    static const int longest[] = {8, 8, 14};
    int kinds[MOTIF_KINDS] = {0};
    for (int seed = 0; seed < 36; seed++) {
        Puzzle puzzle = puzzle_for((Grade)(seed % GRADE_COUNT), (uint64_t)seed, &cache);
        const Rules *rules = &puzzle.rules;
        Position position = position_after(rules, &puzzle.history, puzzle.history.count);
        Valuation valuation = valuation_of(rules, &position);
        int plies = valuation.of[valuation.top].plies;
        assert_int_equal(valuation.best_count, 1);
        assert_int_equal(value_of(valuation.position), puzzle.goal);
        assert_in_range(plies ? plies : count_owned(rules, &position, NOBODY), 1,
                        longest[puzzle.grade]);
        kinds[motif_for(rules, &position, valuation.top, NO_MOVE).kind]++;
        assert_true(grade_puzzle(&puzzle, &cache, &error));
        assert_int_equal(puzzle.grade, seed % GRADE_COUNT);
    }
    assert_int_equal(kinds[NO_MOTIF], 0);
    assert_true(kinds[MAKES_FOUR] && kinds[TWO_AT_ONCE] && kinds[ONE_ABOVE_ANOTHER] &&
                kinds[CHAIN_OF_THREATS] && kinds[FORCES_UNDER]);
}

TEST(a_seed_names_one_puzzle_whatever_the_cache_holds) {
    static const char *const columns[GRADE_COUNT] = {"cffbebefcbbfccddgffgeebggeeabaad",
                                                     "cfdadbddfgccbaafddbagcbbeefecc",
                                                     "geeggegfedcbdfbcggbcfebbfaaac"};
    for (int i = 0; i < 2 * GRADE_COUNT; i++) {
        Cache cold = {0};
        Puzzle puzzle = puzzle_for((Grade)(i / 2), 20261231, i % 2 ? &cache : &cold);
        char played[MAX_PLACES] = "";
        for (int ply = 0; ply < puzzle.history.count; ply++)
            played[ply] = (char)('a' + puzzle.history.moves[ply] % puzzle.rules.columns);
        assert_string_equal(played, columns[i / 2]);
        cache_free(&cold);
    }
}

TEST(a_puzzle_is_on_the_usual_board_and_can_be_played_out) {
    Controller *controller = game_after("size 9x6", "");
    const char *lines[] = {"puzzle easy", "puzzle hard 3", "daily 2026-12-01"};
    set_clock(controller, 20261201, 12, 0);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        play(controller, lines[i]);
        assert_int_equal(rules_of(controller)->places, 42);
        play_best(controller);
        assert_task_done(controller);
    }
    controller_free(controller);
}

MAIN(RUN(a_hint_gives_three_columns_and_then_the_move_and_its_threats),
     RUN(threats_that_wait_are_told_and_marked), RUN(a_best_line_is_shown_without_the_values),
     RUN(every_column_has_its_value_and_the_quickest_win_leads),
     RUN(a_lost_player_is_not_told_so_unasked),
     RUN(a_review_says_why_and_a_try_must_avoid_the_same),
     RUN(an_unsolved_board_gets_no_proof_that_it_does_not_have),
     RUN(a_puzzle_has_one_good_move_with_a_reason_and_ends_soon),
     RUN(a_seed_names_one_puzzle_whatever_the_cache_holds),
     RUN(a_puzzle_is_on_the_usual_board_and_can_be_played_out))
