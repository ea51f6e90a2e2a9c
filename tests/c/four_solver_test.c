/* Four-in-a-Row's search against plain minimax and the published values. */
#include "four/values.h"
#include "literal/four.h"
#include "support.h"

typedef struct {
    Rules rules;
    Position position;
    LiteralRack literal;
} Sample;

/* Plays on with no four made until few cells are left. Now and then a side misses its turn, as it
 * may seem to in a setup. */
static bool fill_up(Sample *sample, int empty, Random *random) {
    const Rules *rules = &sample->rules;
    Position *position = &sample->position;
    *position = position_start(rules, 0);
    sample->literal = (LiteralRack){rules->columns, rules->rows, .empty = rules->places};
    for (int refused = 0; sample->literal.empty > empty;) {
        if (random_below(random, 40) == 0)
            sample->literal.to_move = position->to_move = other_side(position->to_move);
        Move move = random_move(rules, position, random);
        if (!literal_drop(&sample->literal, move % rules->columns)) {
            position_play(rules, position, move);
            continue;
        }
        literal_lift(&sample->literal, move % rules->columns);
        if (++refused > 3 * rules->places)
            return false;
    }
    return true;
}

static Evaluation literal_value(LiteralRack *rack, int column) {
    int empty = rack->empty;
    int score = literal_drop(rack, column) ? 1 + rack->empty / 2 : -literal_score(rack);
    literal_lift(rack, column);
    int plies = score > 0 ? 1 : 2;
    while (score != 0 && 1 + (empty - plies) / 2 > abs(score))
        plies += 2;
    return proven(value_of_score(score), score ? plies : 0);
}

static void check_moves(Sample *sample, Limits limits) {
    Valuation valuation;
    assert_true(
        value_within(&sample->rules, &sample->position, limits, &cache, &valuation, &error));
    for (Move move = 0; move < sample->rules.places; move++) {
        if (!is_legal(&sample->rules, &sample->position, move))
            continue;
        Evaluation truth = literal_value(&sample->literal, move % sample->rules.columns);
        Evaluation found = valuation.of[move];
        assert_in_range(truth.least, found.least, found.most);
        assert_true(is_proven(found) || (limits.nodes && !is_solved(&sample->rules)));
        if (found.plies || !limits.nodes)
            assert_int_equal(found.plies, truth.plies);
    }
}

TEST(every_move_has_the_value_and_distance_of_minimax) {
    static const char *const sizes[] = {"size 4x4", "size 5x4", "size 4x5", "size 5x5",
                                        "size 7x6", "size 6x7", "size 9x6", "size 12x4",
                                        "size 8x7", "size 4x15"};
    Random random = {23};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Sample sample = {.rules = rules_for("four-in-a-row", sizes[i])};
        for (int checked = 0; checked < 120;) {
            if (!fill_up(&sample, 3 + checked % 11, &random) ||
                can_win_at_once(&sample.rules, sample.position, 1 - sample.position.to_move))
                continue;
            /* A search that was cut short must have left nothing false in the table. */
            check_moves(&sample, (Limits){1 + random_below(&random, 40)});
            check_moves(&sample, (Limits){0});
            checked++;
        }
    }
}

static Evaluation value_of_empty(const char *size) {
    Rules rules = rules_for("four-in-a-row", size);
    Position start = position_start(&rules, 0);
    return valuation_of(&rules, &start).position;
}

TEST(small_boards_have_their_published_values) {
    static const char *const drawn[] = {"size 4x4", "size 5x4", "size 7x4", "size 4x5", "size 5x5",
                                        "size 6x5", "size 4x6", "size 5x6", "size 4x7"};
    for (int i = 0; i < COUNT_OF(drawn); i++)
        assert_int_equal(value_of(value_of_empty(drawn[i])), DRAW);
    assert_int_equal(value_of(value_of_empty("size 6x4")), LOSS);
}

TEST(what_the_budget_cannot_prove_is_a_chance) {
    assert_true(has_estimate(value_of_empty("size 9x6")));
}

MAIN(RUN(every_move_has_the_value_and_distance_of_minimax),
     RUN(small_boards_have_their_published_values), RUN(what_the_budget_cannot_prove_is_a_chance))
