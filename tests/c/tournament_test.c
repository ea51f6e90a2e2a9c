/* A tournament's ratings and openings. */
#include "support.h"

#include <math.h>

#include "core/solver.h"
#include "lab/openings.h"
#include "lab/ratings.h"

TEST(two_players_are_rated_as_if_with_one_more_draw) {
    const double scores[][2] = {{30, 10}, {5, 5}, {1, 0}, {0, 20}, {1e12, 0}};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        Rating ratings[MOST_PLAYERS];
        rate_players(&(Crosstable){2, {{0, scores[i][0]}, {scores[i][1], 0}}}, ratings);
        double gap = 400 * log10((scores[i][0] + 0.5) / (scores[i][1] + 0.5));
        assert_float_equal(ratings[0].elo, gap / 2, 0.1);
        assert_float_equal(ratings[1].elo, -gap / 2, 0.1);
    }
}

/* Players are `gap` Elo apart, the best first. */
static Crosstable simulate(int count, double gap, int games, Random *random) {
    enum { GRAIN = 1 << 30 };
    Crosstable table = {.count = count};
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            double chance = 1 / (1 + pow(10, gap * (i - j) / 400));
            for (int game = 0; game < games; game++)
                table.points[i][j] += random_below(random, GRAIN) < chance * GRAIN;
            table.points[j][i] = games - table.points[i][j];
        }
    }
    return table;
}

TEST(perfect_scores_have_finite_ratings_in_order) {
    for (int count = 2; count <= MOST_PLAYERS; count += 8) {
        for (int games = 1; games <= 1000; games *= 10) {
            Crosstable table = simulate(count, 4000, games, &(Random){1});
            Rating ratings[MOST_PLAYERS];
            rate_players(&table, ratings);
            assert_true(isfinite(ratings[0].interval.high));
            assert_float_equal(ratings[0].elo, -ratings[count - 1].elo, 1);
            for (int i = 1; i < count; i++)
                assert_true(ratings[i].elo < ratings[i - 1].elo);
        }
    }
}

TEST(the_interval_holds_the_true_rating_95_times_in_100) {
    enum { RUNS = 500 };
    const int cases[][3] = {{2, 100, 100}, {3, 0, 20}, {4, 100, 10}, {5, 300, 100}, {8, 50, 2}};
    Random random = {1};
    for (int c = 0; c < COUNT_OF(cases); c++) {
        int count = cases[c][0];
        int held = 0;
        for (int run = 0; run < RUNS; run++) {
            Crosstable table = simulate(count, cases[c][1], cases[c][2], &random);
            Rating ratings[MOST_PLAYERS];
            rate_players(&table, ratings);
            for (int i = 0; i < count; i++) {
                double truth = cases[c][1] * ((count - 1) / 2.0 - i);
                held += ratings[i].interval.low <= truth && truth <= ratings[i].interval.high;
            }
        }
        assert_in_range(1000 * held / (RUNS * count), 930, 980);
    }
}

static Openings openings_for(const Rules *rules, int count) {
    Openings openings = {rules, .random = {1}};
    for (int i = 0; i < count; i++)
        assert_true(openings_grow(&openings, &cache, &error));
    return openings;
}

static Position opened(const Openings *openings, int index) {
    History history = opening_at(openings, index);
    return position_after(openings->rules, &history, history.count);
}

static Value value_with(const Rules *rules, Position position, Side to_move) {
    Valuation valuation;
    position.to_move = to_move;
    assert_true(value_result(rules, &position, &cache, &valuation, &error));
    return value_of(valuation.position);
}

TEST(openings_differ_and_favour_neither_side) {
    enum { COUNT = 40 };
    const struct {
        const char *game;
        const char *options;
        Value value;
    } boards[] = {{"crossways", "size 4", WIN},
                  {"crossways", "size 5x4", WIN},
                  {"switching", "", WIN},
                  {"tic-tac-toe", "", DRAW},
                  {"four-in-a-row", "size 5x4", DRAW}};
    for (int b = 0; b < COUNT_OF(boards); b++) {
        Rules rules = rules_for(boards[b].game, boards[b].options);
        Openings openings = openings_for(&rules, COUNT);
        for (int i = 0; i < COUNT; i++) {
            Position position = opened(&openings, i);
            assert_int_equal(value_with(&rules, position, 0), boards[b].value);
            if (boards[b].value == WIN)
                assert_int_equal(value_with(&rules, position, 1), WIN);
            for (int j = 0; j < i; j++)
                assert_memory_not_equal(position.owner, opened(&openings, j).owner, rules.places);
        }
    }
}

TEST(a_board_with_no_even_position_still_has_openings_if_it_has_room) {
    Rules lopsided = rules_for("crossways", "size 25x5");
    Openings openings = openings_for(&lopsided, 5);
    assert_true(openings.uneven);
    assert_int_equal(openings.count, 5);

    Rules tiny = rules_for("switching", "edges s-a,a-t");
    openings = openings_for(&tiny, 5);
    assert_int_equal(opening_at(&openings, 3).count, 0);
}

MAIN(RUN(two_players_are_rated_as_if_with_one_more_draw),
     RUN(perfect_scores_have_finite_ratings_in_order),
     RUN(the_interval_holds_the_true_rating_95_times_in_100),
     RUN(openings_differ_and_favour_neither_side),
     RUN(a_board_with_no_even_position_still_has_openings_if_it_has_room))
