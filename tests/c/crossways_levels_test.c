/* The rules of Crossways, and each level against a literal version of its rule. */
#include "support.h"

#include <math.h>

#include "core/solver.h"
#include "crossways/crossways.h"
#include "literal/crossways.h"

static Rules of_size(int size) {
    return rules_for("crossways", short_printf("size %d", size).chars);
}

TEST(the_crossings_of_size_2_have_their_published_names) {
    static const char *const names[][2] = {{"a1-a2", "a1-b1"},
                                           {"b1-b2", "b1-c1"},
                                           {"a2-b2", "b1-b2"},
                                           {"a2-a3", "a2-b2"},
                                           {"b2-b3", "b2-c2"}};
    Rules rules = of_size(2);
    assert_int_equal(rules.places, 5);
    assert_int_equal(of_size(5).places, 41);
    for (Move move = 0; move < 5; move++)
        for (Side side = 0; side < 2; side++)
            assert_string_equal(move_id(&rules, side, move).chars, names[move][side]);
}

TEST(exactly_one_side_wins_a_full_board) {
    Random random = {1};
    for (int trial = 0; trial < 480; trial++) {
        Rules rules = of_size(MIN_SIZE + trial % 24);
        Position position = position_start(&rules, RED);
        for (Move place = 0; place < rules.places; place++)
            position.owner[place] = (uint8_t)random_below(&random, 2);
        assert_int_equal(
            has_chain(&rules, &position, RED, NULL) + has_chain(&rules, &position, BLUE, NULL), 1);
    }
}

typedef void Check(const Rules *rules, const Position *position);

/* Half the games are random, and half are played by Hard, whose routes are long and winding. */
static void in_games(int size, int games, int stride, Check *check) {
    Rules rules = of_size(size);
    Random random = {(uint64_t)size};
    for (int game = 0; game < games; game++) {
        Position position = position_start(&rules, game / 2 % 2);
        for (int ply = 0; position.outcome == ONGOING; ply++) {
            if (ply % stride == 0)
                check(&rules, &position);
            Move move = random_move(&rules, &position, &random);
            if (game % 2)
                choose_move(&rules, &position, CROSSWAYS_HARD, random.state, &cache, &move, &error);
            position_play(&rules, &position, move);
        }
    }
}

static void assert_ties(const Rules *rules, const Position *position, int level, const bool *tied) {
    uint32_t weights[MAX_PLACES];
    assert_true(weigh_moves(rules, position, level, &cache, weights, &error));
    for (Move move = 0; move < rules->places; move++)
        assert_int_equal(weights[move], tied[move]);
}

static void check_simple_levels(const Rules *rules, const Position *position) {
    bool tied[MAX_PLACES];
    for (Move move = 0; move < rules->places; move++)
        tied[move] = position->owner[move] == NOBODY;
    assert_ties(rules, position, CROSSWAYS_EASY, tied);
    literal_tied_moves(rules, position, false, tied);
    assert_ties(rules, position, CROSSWAYS_MEDIUM, tied);
    literal_tied_moves(rules, position, true, tied);
    assert_ties(rules, position, CROSSWAYS_HARD, tied);
    for (Side side = 0; side < 2; side++)
        assert_int_equal(lines_needed(rules, position, side),
                         literal_lines_needed(rules, position, side));
}

TEST(easy_medium_and_hard_follow_their_rules) {
    for (int size = 2; size <= 7; size++)
        in_games(size, 40, 1, check_simple_levels);
    in_games(12, 4, 5, check_simple_levels);
    in_games(25, 2, 97, check_simple_levels);
}

/* Relaxation, in which a drawn line is a wire only in the sense that its dots share a label. */
static void relax_currents(const Rules *rules, const Position *position, Side side,
                           double *current) {
    Size size = board_size(rules);
    int label[MAX_DOTS] = {0};
    int ends[MAX_PLACES][2];
    int last = dot_count(size, side) - 1;
    for (int dot = 0; dot <= last; dot++)
        label[dot] = on_first_edge(size, side, dot) ? 0 : on_second_edge(size, dot) ? last : dot;
    for (Move line = 0; line < rules->places; line++) {
        Point dots[2];
        line_ends(size, side, line, dots);
        ends[line][0] = dot_index(size, side, dots[0]);
        ends[line][1] = dot_index(size, side, dots[1]);
        int old = label[ends[line][1]];
        for (int dot = 0; dot <= last && position->owner[line] == side; dot++)
            label[dot] = label[dot] == old ? label[ends[line][0]] : label[dot];
    }
    double volts[MAX_DOTS] = {0};
    volts[label[0]] = 1;
    for (double change = 1; change > 1e-14;) {
        double pull[MAX_DOTS] = {0};
        int lines[MAX_DOTS] = {0};
        for (Move line = 0; line < rules->places; line++) {
            int one = label[ends[line][0]];
            int another = label[ends[line][1]];
            current[line] = position->owner[line] == NOBODY ? volts[one] - volts[another] : 0;
            pull[one] -= current[line];
            pull[another] += current[line];
            lines[one] += position->owner[line] == NOBODY;
            lines[another] += position->owner[line] == NOBODY;
        }
        change = 0;
        for (int dot = 0; dot <= last; dot++) {
            if (dot == label[0] || dot == label[last])
                continue;
            volts[dot] += pull[dot] / (lines[dot] + 1);
            change = fmax(change, fabs(pull[dot]));
        }
    }
}

static void check_expert(const Rules *rules, const Position *position) {
    double current[MAX_PLACES] = {0};
    relax_currents(rules, position, other_side(position->to_move), current);
    double most = 0;
    for (Move move = 0; move < rules->places; move++)
        most = fmax(most, fabs(current[move]));
    bool can_win = find_finishing_lines(rules, position, position->to_move, NULL) > 0;
    bool tied[MAX_PLACES];
    for (Move move = 0; move < rules->places; move++) {
        tied[move] = fabs(current[move]) >= most * (1 - 1e-9);
        Position next = *position;
        if (tied[move] && can_win) {
            position_play(rules, &next, move);
            assert_int_equal(next.outcome, position->to_move);
        }
    }
    assert_ties(rules, position, CROSSWAYS_EXPERT, tied);
}

TEST(expert_takes_the_most_current_and_any_win) {
    for (int size = 2; size <= 6; size++)
        in_games(size, 16, 1, check_expert);
}

static void check_perfect(const Rules *rules, const Position *position) {
    Side side = position->to_move;
    Valuation valuation = valuation_of(rules, position);
    uint32_t weights[MAX_PLACES];
    assert_true(weigh_moves(rules, position, CROSSWAYS_PERFECT, &cache, weights, &error));
    int nearest = NO_ROUTE;
    int chosen = 0;
    for (Move move = 0; move < rules->places; move++) {
        if (!is_legal(rules, position, move))
            continue;
        Position next = *position;
        position_play(rules, &next, move);
        int needed = literal_lines_needed(rules, &next, side);
        if (value_of(valuation.of[move]) == WIN && needed < nearest)
            nearest = needed;
        if (!weights[move])
            continue;
        chosen = needed > chosen ? needed : chosen;
        assert_int_equal(value_of(valuation.of[move]), value_of(valuation.position));
        /* Even when lost, it stops a lone threat. */
        if (next.outcome == ONGOING &&
            find_finishing_lines(rules, position, other_side(side), NULL) == 1)
            assert_int_equal(find_finishing_lines(rules, &next, other_side(side), NULL), 0);
    }
    if (value_of(valuation.position) == WIN)
        assert_int_equal(chosen, nearest);
}

TEST(perfect_keeps_a_win_and_heads_for_the_finish) {
    for (int size = 2; size <= 7; size++)
        in_games(size, 20, 1, check_perfect);
}

TEST(ties_are_broken_evenly) {
    enum { DRAWS = 5000 };
    Rules rules = of_size(2);
    Position start = position_start(&rules, RED);
    int counts[5] = {0};
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        Move move;
        assert_true(choose_move(&rules, &start, CROSSWAYS_EASY, seed, &cache, &move, &error));
        counts[move]++;
    }
    for (Move move = 0; move < 5; move++)
        assert_in_range(counts[move], 900, 1100);
}

MAIN(RUN(the_crossings_of_size_2_have_their_published_names),
     RUN(exactly_one_side_wins_a_full_board), RUN(easy_medium_and_hard_follow_their_rules),
     RUN(expert_takes_the_most_current_and_any_win),
     RUN(perfect_keeps_a_win_and_heads_for_the_finish), RUN(ties_are_broken_evenly))
