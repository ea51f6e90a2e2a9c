/* Gomoku's lines against their definitions, and the searches' board against a fresh one. */
#include "support.h"

#include "gomoku/workspace.h"

static const char *const boards[] = {"",
                                     "size 9 exact yes",
                                     "size 7x5 line 4",
                                     "size 6 line 4 exact yes",
                                     "size 5x20 line 6",
                                     "size 20x8 line 6 exact yes"};

/* Whether the stone at `at` in a row of a side's stones is part of a winning line. */
static bool wins(const Rules *rules, const char *row, int at) {
    int from = at;
    while (from > 0 && row[from - 1] == 'x')
        from--;
    int run = (int)strspn(row + from, "x");
    return rules->variant[EXACT] ? run == rules->variant[LINE] : run >= rules->variant[LINE];
}

/* A four is a stone from five, an open four has two such stones, and so on down. */
static Line defined_line(const Rules *rules, char *row, int at, int depth) {
    if (wins(rules, row, at))
        return FIVE;
    int fives = 0;
    Line best = NO_LINE;
    for (char *empty = row; depth < 3 && (empty = strchr(empty, '.')); empty++) {
        *empty = 'x';
        Line next = defined_line(rules, row, at, depth + 1);
        *empty = '.';
        fives += next == FIVE;
        best = next > best ? next : best;
    }
    return fives ? (fives > 1 ? OPEN_FOUR : FOUR) : best > OPEN_TWO ? best - 2 : NO_LINE;
}

TEST(every_pattern_is_classed_as_its_line_is_defined) {
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Rules rules = rules_for("gomoku", boards[i]);
        for (int one = 1; one < 2 << reach_of(&rules); one++)
            for (int another = 1; another <= one; another++) {
                char row[2 * LONGEST_LINE + 2] = "";
                int at = length_of((Flank)one);
                for (int step = 0; step < at; step++)
                    row[at - 1 - step] = one >> step & 1 ? 'x' : '.';
                row[at] = 'x';
                for (int step = 0; step < length_of((Flank)another); step++)
                    row[at + 1 + step] = another >> step & 1 ? 'x' : '.';
                assert_int_equal(classify(&rules, (Flank)one, (Flank)another),
                                 defined_line(&rules, row, at, 0));
            }
    }
}

static void check_board(const Board *board, const Position *position) {
    const Rules *rules = board->rules;
    for (Side side = 0; side < 2; side++) {
        for (Move move = 0; move < rules->places; move++)
            for (int way = 0; way < DIRECTIONS && position->owner[move] == NOBODY; way++)
                assert_int_equal(line_at(board, side, cell_of(board, move), way),
                                 line_through(rules, position, side, move, way));
        assert_int_equal(count_fives(board, side),
                         find_finishing_squares(rules, position, side, NULL));
        assert_int_equal(referee_of(rules)->has_won(rules, position, side, NULL),
                         has_shape(rules, position, side, NULL));
    }
}

TEST(moves_and_undoing_keep_the_board_and_the_network_true) {
    Random random = {24};
    for (int trial = 0; trial < 3 * COUNT_OF(boards); trial++) {
        Rules rules = rules_for("gomoku", boards[trial % COUNT_OF(boards)]);
        Cache other = {0};
        Search *search = &full_workspace(&rules, &cache, &error)->search;
        Search *fresh = &full_workspace(&rules, &other, &error)->search;
        Position position = position_start(&rules, trial % 2);
        Outlook outlook;
        board_load(&search->board, &position);
        nnue_load(&search->nnue, &search->board);
        while (position.outcome == ONGOING && search->board.ply + 1 < MOST_PLIES) {
            board_play(&search->board,
                       cell_of(&search->board, random_move(&rules, &position, &random)));
            Accumulator earlier = nnue_update(&search->nnue, &search->board);
            nnue_revert(&search->nnue, &search->board, &earlier);
            board_undo(&search->board);

            Move move = random_move(&rules, &position, &random);
            position_play(&rules, &position, move);
            board_play(&search->board, cell_of(&search->board, move));
            nnue_update(&search->nnue, &search->board);
            check_board(&search->board, &position);
            board_load(&fresh->board, &position);
            nnue_load(&fresh->nnue, &fresh->board);
            assert_int_equal(search->board.key, fresh->board.key);
            assert_int_equal(nnue_value(&search->nnue, position.to_move, &outlook),
                             nnue_value(&fresh->nnue, position.to_move, &outlook));
        }
        cache_free(&other);
    }
}

TEST(six_in_a_row_win_unless_the_rule_is_exact) {
    const char *moves = "a1 a3 b1 b3 c1 c3 e1 e5 f1 f5 d1";
    Record freestyle = record_from(short_printf("game: gomoku\n%s", moves).chars);
    Record exact = record_from(short_printf("game: gomoku\nexact: yes\n%s", moves).chars);
    assert_int_equal(record_position(&freestyle, 11).outcome, BLACK);
    assert_int_equal(record_position(&exact, 11).outcome, ONGOING);
}

TEST(options_out_of_range_are_refused) {
    const char *const wrong[][2] = {{"size 4", "from 5 to 20"},   {"size 15x21", "from 5 to 20"},
                                    {"line 3", "4, 5 or 6"},      {"line 7", "4, 5 or 6"},
                                    {"exact maybe", "yes or no"}, {"size 5 line 6", "not fit"}};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        Rules rules = rules_preset(&gomoku);
        assert_false(rules_change(&rules, wrong[i][0], &error));
        assert_contains(error.message, wrong[i][1]);
    }
}

TEST(the_searches_fit_their_memory_and_their_download) {
    assert_true(sizeof(Workspace) < 14 << 20);
    assert_true(WEIGHT_COUNT <= 50000);
}

MAIN(RUN(every_pattern_is_classed_as_its_line_is_defined),
     RUN(moves_and_undoing_keep_the_board_and_the_network_true),
     RUN(six_in_a_row_win_unless_the_rule_is_exact), RUN(options_out_of_range_are_refused),
     RUN(the_searches_fit_their_memory_and_their_download))
