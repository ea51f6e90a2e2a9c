/* Crossways on boards that are not square, and from even starts. */
#include "support.h"

#include "core/player.h"
#include "crossways/board.h"
#include "crossways/crossways.h"
#include "literal/crossways.h"
#include "play/ladder.h"

static Rules of_size(int columns, int rows) {
    return rules_for("crossways", short_printf("size %dx%d", columns, rows).chars);
}

TEST(sizes_are_read_and_written) {
    const char *wide[] = {"size 6x5", "size 6 x 5",
                          "SIZE 6\xc3\x97"
                          "5",
                          "size six by five"};
    for (int i = 0; i < COUNT_OF(wide); i++) {
        Controller *controller = controller_for("crossways", "", "hard");
        expect(controller, wide[i], EVENT_ARRIVED);
        assert_contains(exported(controller), "size: 6x5\n");
        expect(controller, "size 4x4", EVENT_ARRIVED);
        assert_contains(exported(controller), "size: 4\n");
        controller_free(controller);
    }
    const char *wrong[] = {"6x", "x5", "6x1", "26x5", "6x26", "6x-5", "6x5x4", "6-5", "6y5"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        Rules rules = rules_for("crossways", "");
        assert_false(rules_set(&rules, "size", wrong[i], &error));
        assert_contains(error.message, "from 2 to 25");
    }
}

/* By every line of play. `known` is by the owners as a number in base 3, and the side to move. */
static bool mover_wins(const Rules *rules, const Position *position, int8_t *known) {
    int code = 0;
    for (Move place = 0; place < rules->places; place++)
        code = 3 * code + position->owner[place];
    int8_t *entry = &known[2 * code + position->to_move];
    if (*entry)
        return *entry > 0;
    Valuation valuation = valuation_of(rules, position);
    *entry = -1;
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, position, move))
            continue;
        Position next = *position;
        position_play(rules, &next, move);
        assert_int_not_equal(next.outcome, DRAWN);
        bool wins = next.outcome != ONGOING || !mover_wins(rules, &next, known);
        assert_int_equal(value_of(valuation.of[move]) == WIN, wins);
        if (wins)
            *entry = 1;
    }
    return *entry > 0;
}

TEST(the_solver_agrees_with_minimax) {
    enum { MOST_CODES = 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3 * 3 };
    const Size sizes[] = {{3, 2}, {2, 3}, {4, 2}, {2, 4}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rules rules = of_size(sizes[i].columns, sizes[i].rows);
        int8_t *known = calloc(MOST_CODES, 2);
        assert_non_null(known);
        for (Side first = 0; first < 2; first++) {
            Position start = position_start(&rules, first);
            assert_int_equal(mover_wins(&rules, &start, known), first == favoured_side(&rules));
        }
        free(known);
    }
}

TEST(the_shorter_way_wins_moving_second_against_every_level) {
    const Size sizes[] = {{6, 5}, {5, 6}, {4, 7}, {25, 2}, {2, 25}, {3, 4}};
    for (int level = 0; level < CROSSWAYS_LEVEL_COUNT; level++) {
        for (int i = level % 2; i < COUNT_OF(sizes); i += 2) {
            int columns = sizes[i].columns;
            int rows = sizes[i].rows;
            Rules rules = of_size(columns, rows);
            Side favoured = rows < columns ? RED : BLUE;
            Position position = position_start(&rules, other_side(favoured));
            assert_int_equal(rules.places, columns * rows + (columns - 1) * (rows - 1));
            assert_int_equal(lines_needed(&rules, &position, RED), rows);
            assert_int_equal(lines_needed(&rules, &position, BLUE), columns);
            while (position.outcome == ONGOING) {
                Side side = position.to_move;
                Move move;
                assert_int_equal(lines_needed(&rules, &position, side),
                                 literal_lines_needed(&rules, &position, side));
                assert_true(choose_move(&rules, &position,
                                        side == favoured ? CROSSWAYS_PERFECT : level, 1, &cache,
                                        &move, &error));
                assert_int_equal(move_named(&rules, &position, move_id(&rules, side, move).chars),
                                 move);
                position_play(&rules, &position, move);
            }
            assert_int_equal(position.outcome, favoured);
        }
    }
}

TEST(a_wide_board_is_off_the_ladder_and_out_of_the_lesson) {
    Controller *controller = controller_for("crossways", "", "perfect");
    play(controller, "size 6x5; first blue");
    play_best(controller);
    assert_won(controller);
    assert_int_equal(rungs_beaten(controller), 0);
    play(controller, "lesson");
    assert_contains(exported(controller), "size: 3\n");
    controller_free(controller);
}

TEST(one_of_each_set_of_reflections_is_surveyed) {
    Rules rules = of_size(5, 5);
    int singles = 0;
    int pairs = 0;
    for (Move line = 0; line < rules.places; line++) {
        singles += is_first_reflection(&rules, (Move[]){line, NO_MOVE});
        for (Move reply = 0; reply < rules.places; reply++)
            pairs += reply != line && is_first_reflection(&rules, (Move[]){line, reply});
    }
    /* By Burnside's lemma: each mirror fixes 5 crossings, and the half turn 1. */
    assert_int_equal(singles, (41 + 5 + 5 + 1) / 4);
    assert_int_equal(pairs, (41 * 40 + 5 * 4 + 5 * 4) / 4);
}

static void assert_even(const Controller *controller, const char *level, Side first) {
    const SavedGame *game = game_of(controller);
    Rules expected = rules_for("crossways", "");
    assert_true(
        boards_of(&expected)->even_start(&expected, level_named(&expected, level), first, &error));
    assert_true(has_setup(&expected) && rules_equal(&game->record.rules, &expected));
    assert_int_equal(game->record.history.first, first);
    assert_false(game->uncounted);
}

TEST(an_even_start_follows_the_starter_and_the_level) {
    Controller *controller = controller_for("crossways", "", "hard");
    expect(controller, "even", EVENT_ARRIVED);
    assert_even(controller, "hard", RED);
    assert_contains(exported(controller), "setup-blue: b1-b2\nfirst: red");
    play(controller, "c3-c4; resign");
    assert_score(controller, "0-1-0 0-0-0");
    expect(controller, "new", EVENT_EVEN_LINES);
    assert_contains(exported(controller), "setup-red: a2-b2\nfirst: blue");
    play(controller, "level medium");
    assert_even(controller, "medium", BLUE);
    play(controller, "first red; c4-c5; level expert; new");
    assert_even(controller, "expert", BLUE);
    play(controller, "side blue");
    assert_even(controller, "expert", history_of(controller)->first);
    expect(controller, "level perfect", EVENT_PLAYERS);
    assert_true(game_of(controller)->even);
    assert_false(has_setup(rules_of(controller)));
    play(controller, "level human; first red");
    assert_even(controller, "hard", RED);
    play(controller, "even off; new");
    assert_no_event(EVENT_EVEN_LINES);
    assert_false(game_of(controller)->even);
    assert_false(has_setup(rules_of(controller)));
    play(controller, "even; size 7");
    assert_no_event(EVENT_EVEN_LINES);
    assert_false(game_of(controller)->even);
    controller_free(controller);
}

TEST(an_even_start_outlasts_saving) {
    Controller *controller = controller_for("crossways", "", "easy");
    Controller *other = controller_for("crossways", "", "hard");
    play(controller, "even; c4-c5");
    load(other, exported(controller));
    play(other, "new");
    assert_even(other, "easy", BLUE);
    controller_free(controller);
    controller_free(other);
}

TEST(asking_for_an_even_start_that_is_not_known_says_why) {
    const char *cases[][4] = {
        {"crossways", "size 7", "hard", "only at size 5"},
        {"crossways", "size 5x6", "hard", "only at size 5"},
        {"crossways", "", "perfect", "one side wins every game"},
        {"four-patch", "", "hard", "measured for Four-Patch"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Controller *controller = controller_for(cases[i][0], cases[i][1], cases[i][2]);
        assert_contains(type(controller, "even"), cases[i][3]);
        assert_true(controller->refused);
        assert_false(game_of(controller)->even);
        controller_free(controller);
    }
}

MAIN(RUN(sizes_are_read_and_written), RUN(the_solver_agrees_with_minimax),
     RUN(the_shorter_way_wins_moving_second_against_every_level),
     RUN(a_wide_board_is_off_the_ladder_and_out_of_the_lesson),
     RUN(one_of_each_set_of_reflections_is_surveyed),
     RUN(an_even_start_follows_the_starter_and_the_level), RUN(an_even_start_outlasts_saving),
     RUN(asking_for_an_even_start_that_is_not_known_says_why))
