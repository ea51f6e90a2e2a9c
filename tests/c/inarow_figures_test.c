/* The published figures of the square games, and the survey. */
#include "support.h"

#include <math.h>

#include "core/solver.h"
#include "inarow/search.h"
#include "inarow/survey.h"
#include "literal/minimax.h"

/* Counts the memo's positions that are their own canonical image. */
static int count_up_to_symmetry(const Rules *rules, const Minimax *minimax) {
    const Search *search = search_for(rules, &cache, &error);
    uint32_t codes = 3 * minimax->powers[rules->places - 1];
    int count = 0;
    for (uint32_t code = 0; code < codes; code++) {
        if (!minimax->memo[code])
            continue;
        Bitboard board = {0, 0};
        for (uint32_t digits = code, bit = 1; digits; digits /= 3, bit <<= 1) {
            board.mine |= digits % 3 == 1 ? bit : 0;
            board.theirs |= digits % 3 == 2 ? bit : 0;
        }
        count += canonical_key(&search->symmetries, board) == (board.mine << 16 | board.theirs);
    }
    return count;
}

/* Returns the solver's values, having checked each opening against minimax. */
static Valuation check_start(const Rules *rules, Side first, int positions, int up_to_symmetry) {
    Position start = position_start(rules, first);
    Bitboard board = bitboard_of(rules, &start, first);
    Minimax minimax = minimax_new(rules);
    minimax_score(&minimax, board);
    assert_int_equal(minimax.positions, positions);
    if (up_to_symmetry)
        assert_int_equal(count_up_to_symmetry(rules, &minimax), up_to_symmetry);
    for (Squares open = open_squares(&minimax.grid, board); open;) {
        int square = take_square(&open);
        assert_int_equal(score_after(search_for(rules, &cache, &error), board, square),
                         -minimax_score(&minimax, after_claiming(board, square)));
    }
    free(minimax.memo);
    return valuation_of(rules, &start);
}

TEST(crossed_corners_is_a_draw_with_121896_positions) {
    Rules rules = rules_for("crossed-corners", "");
    for (Side first = 0; first < 2; first++) {
        Valuation valuation = check_start(&rules, first, 121896, 0);
        assert_int_equal(value_of(valuation.position), DRAW);
        assert_int_equal(valuation.best_count, 12);
    }
}

TEST(the_empty_boards_have_their_values_and_counts) {
    Rules rules = rules_for("tic-tac-toe", "");
    assert_int_equal(value_of(check_start(&rules, 0, 5478, 765).position), DRAW);
    rules = rules_for("four-patch", "line 3 patch no");
    assert_int_equal(value_of(check_start(&rules, 0, 6036001, 756387).position), WIN);
    rules = rules_for("four-patch", "patch no");
    assert_int_equal(value_of(check_start(&rules, 0, 9722011, 1217977).position), DRAW);
    rules = rules_for("four-patch", "");
    assert_int_equal(value_of(check_start(&rules, 0, 9364904, 0).position), DRAW);
}

TEST(agrees_with_the_reference_positions) {
    Rows rows;
    int count = 0;
    for (rows_open(&rows, "crossed-corners-positions.tsv"); rows_next(&rows); count++) {
        Record record = record_from(
            short_printf("game: crossed-corners\nfirst: %s\n%s", rows.fields[0], rows.fields[1])
                .chars);
        Position position = record_position(&record, record.history.count);
        assert_string_equal(side_id(&record.rules, position.to_move), rows.fields[2]);
        Valuation valuation = valuation_of(&record.rules, &position);
        for (Move move = 0; move < record.rules.places; move++)
            if (is_legal(&record.rules, &position, move))
                assert_true(is_listed(rows.fields[4 + DRAW - value_of(valuation.of[move])],
                                      move_id(&record.rules, 0, move).chars));
    }
    assert_int_equal(count, 60);
}

TEST(medium_draws_as_often_as_calculated) {
    Rules rules = rules_for("crossed-corners", "");
    Survey survey;
    assert_true(survey_open(&survey, &rules, 2, level_named(&rules, "medium"), &error));
    int landmarks = 0;
    for (int i = 0; i < survey.count; i++) {
        const Layout *layout = &survey.layouts[i];
        if (!layout->name)
            continue;
        landmarks++;
        assert_true(survey_forecast(&survey, i, &cache, &error));
        assert_int_equal(lround(1000 * draw_rate(&layout->forecast)),
                         same(layout->name, "Crossed Corners") ? 542 : 730);
    }
    assert_int_equal(landmarks, 2);
    survey_close(&survey);
}

static int choose(int items, int taken) {
    return taken == 0 ? 1 : choose(items - 1, taken - 1) * items / taken;
}

/* How many different images each listed layout has, summed, must count every layout once. */
TEST(the_survey_lists_each_layout_once) {
    const char *boards[] = {"", "board ..../..../...."};
    for (int trial = 0; trial < 8; trial++) {
        Rules rules = rules_for("crossed-corners", boards[trial / 4]);
        int pieces = trial % 4;
        Survey survey;
        assert_true(survey_open(&survey, &rules, pieces, 0, &error));
        const Symmetries *symmetries = &search_for(&rules, &cache, &error)->symmetries;
        int total = 0;
        for (int i = 0; i < survey.count; i++) {
            Rules layout = layout_rules(&survey, &survey.layouts[i]);
            Position start = position_start(&layout, 0);
            int unmoved = 0;
            for (int image = 0; image < 8; image++) {
                bool fixed = true;
                for (Side side = 0; side < 2; side++) {
                    Squares owned = bitboard_of(&layout, &start, side).mine;
                    fixed &= owned == (Squares)(symmetries->images[0][owned & 0xFF][image] |
                                                symmetries->images[1][owned >> 8][image]);
                }
                unmoved += fixed;
            }
            total += 8 / unmoved;
        }
        assert_int_equal(total,
                         choose(rules.places, pieces) * choose(rules.places - pieces, pieces));
        survey_close(&survey);
    }
}

MAIN(RUN(crossed_corners_is_a_draw_with_121896_positions),
     RUN(the_empty_boards_have_their_values_and_counts), RUN(agrees_with_the_reference_positions),
     RUN(medium_draws_as_often_as_calculated), RUN(the_survey_lists_each_layout_once))
