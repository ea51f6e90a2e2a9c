/* The Crossways solver, its two trees and Gross's pairing. */
#include "support.h"

#include "core/sets.h"
#include "core/solver.h"
#include "crossways/crossways.h"

static Rules of_size(int size) {
    return rules_for("crossways", short_printf("size %d", size).chars);
}

/* Every way to colour the crossings, as numbers in base 3 whose digits are owners. A move lowers
 * the number, so going upward finds each position's successors already solved. */
static void check_every_position(int size) {
    Rules rules = of_size(size);
    int powers[14] = {1};
    for (int i = 0; i < rules.places; i++)
        powers[i + 1] = 3 * powers[i];
    uint8_t(*winner)[2] = calloc((size_t)powers[rules.places], sizeof *winner);
    Position position = position_start(&rules, RED);
    for (int code = 0; code < powers[rules.places]; code++) {
        for (Move place = 0; place < rules.places; place++)
            position.owner[place] = (uint8_t)(code / powers[place] % 3);
        bool red = has_chain(&rules, &position, RED, NULL);
        bool over = red || has_chain(&rules, &position, BLUE, NULL);
        for (Side side = 0; side < 2; side++) {
            winner[code][side] = (uint8_t)(over ? !red : other_side(side));
            position.to_move = side;
            bool wins[MAX_PLACES];
            bool any = !over && find_winning_moves(&rules, &position, wins);
            for (Move move = 0; move < rules.places && !over; move++) {
                if (position.owner[move] != NOBODY)
                    continue;
                bool expected =
                    winner[code - (NOBODY - side) * powers[move]][other_side(side)] == side;
                assert_int_equal(wins[move], expected);
                if (expected)
                    winner[code][side] = (uint8_t)side;
            }
            assert_true(over || any == (winner[code][side] == side));
        }
    }
    free(winner);
}

TEST(agrees_with_minimax_on_every_position_of_sizes_2_and_3) {
    check_every_position(2);
    check_every_position(3);
}

TEST(agrees_with_the_reference_positions) {
    Rows rows;
    int count = 0;
    for (rows_open(&rows, "crossways-positions.tsv"); rows_next(&rows); count++) {
        Text text = {0};
        text_addf(&text, "game: crossways\nsize: %s\nfirst: %s\n%s", rows.fields[0], rows.fields[1],
                  rows.fields[2]);
        Record record = record_from(text.chars);
        text_free(&text);
        Position position = record_position(&record, record.history.count);
        assert_string_equal(side_id(&record.rules, position.to_move), rows.fields[3]);
        Valuation valuation = valuation_of(&record.rules, &position);
        for (Move move = 0; move < record.rules.places; move++)
            if (is_legal(&record.rules, &position, move))
                assert_int_equal(value_of(valuation.of[move]) == WIN,
                                 is_listed(rows.fields[4],
                                           move_id(&record.rules, position.to_move, move).chars));
    }
    assert_int_equal(count, 101);
}

typedef void Check(const Rules *rules, const Position *position, Random *random);

/* Random play soon leaves one side far ahead. Perfect's play, one move in two, stays close. */
static void in_large_games(Check *check) {
    static const int sizes[] = {4, 5, 5, 7, 9, 12, 12, 18, 25, 25};
    Random random = {2};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Rules rules = of_size(sizes[i]);
        Position position = position_start(&rules, i % 2);
        for (int ply = 0; position.outcome == ONGOING; ply++) {
            if (ply < 12 || ply % sizes[i] == 0)
                check(&rules, &position, &random);
            Move move = random_move(&rules, &position, &random);
            if (i % 2 && ply % 3 && ply < 90)
                choose_move(&rules, &position, CROSSWAYS_PERFECT, 1, &cache, &move, &error);
            position_play(&rules, &position, move);
        }
    }
}

static void check_duality(const Rules *rules, const Position *position, Random *random) {
    Side side = position->to_move;
    assert_int_equal(standing_of(rules, position, RED) + standing_of(rules, position, BLUE),
                     2 * MOVER_WINS);
    bool wins[MAX_PLACES];
    find_winning_moves(rules, position, wins);
    /* The values come from the opponent's network. The mover's own must agree. */
    for (int trial = 0; trial < 12; trial++) {
        Position next = *position;
        Move move = random_move(rules, position, random);
        position_play(rules, &next, move);
        assert_int_equal(wins[move], next.outcome == side ||
                                         standing_of(rules, &next, side) == WINS_EITHER_WAY);
    }
}

TEST(the_two_sides_agree_on_large_boards) {
    in_large_games(check_duality);
}

/* Joins the dots of a side's goal edges and drawn lines. */
static void join_drawn(const Rules *rules, const Position *position, Side side, int ends[][2],
                       int *sets) {
    Size size = board_size(rules);
    sets_init(sets, MAX_DOTS);
    for (int i = 0; i < edge_length(size, side); i++) {
        sets_join(sets, 0, i);
        sets_join(sets, size.columns * size.rows, size.columns * size.rows + i);
    }
    for (Move line = 0; line < rules->places; line++) {
        Point dots[2];
        line_ends(size, side, line, dots);
        ends[line][0] = dot_index(size, side, dots[0]);
        ends[line][1] = dot_index(size, side, dots[1]);
        if (position->owner[line] == side)
            sets_join(sets, ends[line][0], ends[line][1]);
    }
}

/* Each tree has only open lines and no cycle, is in one piece with both edges, and reaches the
 * same dots as the other. */
static void verify_trees(const Rules *rules, const Position *position, const Proof *proof) {
    int ends[MAX_PLACES][2];
    int sets[2][MAX_DOTS];
    int last = dot_count(board_size(rules), proof->side) - 1;
    for (int tree = 0; tree < 2; tree++) {
        int *joined = sets[tree];
        join_drawn(rules, position, proof->side, ends, joined);
        for (Move line = 0; line < rules->places; line++) {
            if (proof->tree[line] != tree + 1)
                continue;
            assert_int_equal(position->owner[line], NOBODY);
            assert_int_not_equal(sets_find(joined, ends[line][0]),
                                 sets_find(joined, ends[line][1]));
            sets_join(joined, ends[line][0], ends[line][1]);
        }
        assert_int_equal(sets_find(joined, 0), sets_find(joined, last));
    }
    for (int dot = 0; dot <= last; dot++)
        assert_int_equal(sets_find(sets[0], dot) == last, sets_find(sets[1], dot) == last);
    for (Move line = 0; line < rules->places; line++)
        assert_true(!proof->tree[line] || sets_find(sets[0], ends[line][0]) == last);
}

static void check_proof(const Rules *rules, const Position *position, Random *random) {
    Proof proof;
    bool proved = crossways_prover.prove(rules, position, &proof);
    assert_int_equal(proved, value_of(valuation_of(rules, position).position) == LOSS);
    if (!proved)
        return;
    verify_trees(rules, position, &proof);
    (void)random;
}

TEST(trees_are_valid) {
    in_large_games(check_proof);
}

/* Red has just moved. Returns how many games follow. */
static int beat_every_reply(const Rules *rules, const Position *position) {
    if (position->outcome != ONGOING) {
        assert_int_equal(position->outcome, RED);
        return 1;
    }
    int games = 0;
    for (Move reply = 0; reply < rules->places; reply++) {
        if (!is_legal(rules, position, reply))
            continue;
        Position next = *position;
        position_play(rules, &next, reply);
        Move answer = crossways_pairing.partner(rules, reply);
        assert_true(is_legal(rules, &next, answer));
        position_play(rules, &next, answer);
        games += beat_every_reply(rules, &next);
    }
    return games;
}

TEST(the_pairing_beats_every_reply_at_size_3) {
    Rules rules = of_size(3);
    Position position = position_start(&rules, RED);
    assert_string_equal(move_id(&rules, RED, crossways_pairing.opening).chars, "a1-a2");
    position_play(&rules, &position, crossways_pairing.opening);
    assert_true(beat_every_reply(&rules, &position) > 10000);
}

TEST(the_pairing_beats_random_and_hard_play_on_larger_boards) {
    for (int game = 0; game < 96; game++) {
        Rules rules = of_size(MIN_SIZE + game / 4);
        Position position = position_start(&rules, RED);
        position_play(&rules, &position, crossways_pairing.opening);
        while (position.outcome == ONGOING) {
            Move reply;
            assert_true(choose_move(&rules, &position, game % 2 ? CROSSWAYS_HARD : CROSSWAYS_EASY,
                                    (uint64_t)game, &cache, &reply, &error));
            position_play(&rules, &position, reply);
            assert_true(is_legal(&rules, &position, crossways_pairing.partner(&rules, reply)));
            position_play(&rules, &position, crossways_pairing.partner(&rules, reply));
        }
        assert_int_equal(position.outcome, RED);
    }
}

MAIN(RUN(agrees_with_minimax_on_every_position_of_sizes_2_and_3),
     RUN(agrees_with_the_reference_positions), RUN(the_two_sides_agree_on_large_boards),
     RUN(trees_are_valid), RUN(the_pairing_beats_every_reply_at_size_3),
     RUN(the_pairing_beats_random_and_hard_play_on_larger_boards))
