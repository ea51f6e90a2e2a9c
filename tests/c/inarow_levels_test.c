/* Each level of the square games against a literal version of its rule. */
#include "support.h"

#include <math.h>

#include "core/solver.h"
#include "inarow/players.h"
#include "literal/minimax.h"

static Minimax minimax;

static bool wins_by(Bitboard board, int square) {
    return completed_shapes(&minimax.grid, board.mine | 1U << square) != 0;
}

static Squares winning_squares(Bitboard board) {
    Squares wins = 0;
    for (Squares open = open_squares(&minimax.grid, board); open;) {
        int square = take_square(&open);
        wins |= (Squares)wins_by(board, square) << square;
    }
    return wins;
}

typedef double Judge(Bitboard board, int square);

static Squares best_by(Judge *score, Bitboard board, Squares among) {
    double top = -INFINITY;
    for (Squares rest = among; rest;)
        top = fmax(top, score(board, take_square(&rest)));
    Squares best = 0;
    while (among) {
        int square = take_square(&among);
        best |= (Squares)(score(board, square) >= top - 1e-9) << square;
    }
    return best;
}

static double share(Squares squares, int square) {
    return squares >> square & 1 ? 1.0 / count_squares(squares) : 0;
}

static double two_plies(Bitboard board, int square) {
    return winning_squares(after_claiming(board, square)) ? -1 : 0;
}

static void medium_chances(Bitboard board, double *chances) {
    Squares open = open_squares(&minimax.grid, board);
    Squares wins = winning_squares(board);
    Squares searched = best_by(two_plies, board, open);
    for (int square = 0; square < MAX_SQUARES; square++)
        chances[square] = wins ? share(wins, square)
                               : 0.19 * share(open, square) + 0.81 * share(searched, square);
}

static double fullness(Bitboard board, int square) {
    int fullest = -MAX_SQUARES;
    for (int i = 0; i < minimax.grid.shape_count; i++) {
        Squares shape = minimax.grid.shapes[i];
        if ((shape >> square & 1) && !(shape & board.theirs) &&
            -count_squares(shape & ~board.mine) > fullest)
            fullest = -count_squares(shape & ~board.mine);
    }
    return fullest;
}

static Squares aggressive_squares(Bitboard board) {
    Squares threats = winning_squares(after_passing(board));
    if (threats && !winning_squares(board))
        return threats;
    return best_by(fullness, board, open_squares(&minimax.grid, board));
}

static double exact(Bitboard board, int square) {
    return -minimax_score(&minimax, after_claiming(board, square));
}

/* The chance of beating Medium after a move that does not lose, playing on in the same way. */
static double trap_chance(Bitboard board, int square) {
    if (exact(board, square) > 0)
        return 1;
    Bitboard medium = after_claiming(board, square);
    double replies[MAX_SQUARES];
    medium_chances(medium, replies);
    double chance = 0;
    for (int reply = 0; reply < MAX_SQUARES; reply++) {
        if (replies[reply] == 0)
            continue;
        Bitboard next = after_claiming(medium, reply);
        double best = 0;
        for (Squares sound = best_by(exact, next, open_squares(&minimax.grid, next)); sound;)
            best = fmax(best, trap_chance(next, take_square(&sound)));
        chance += replies[reply] * best;
    }
    return chance;
}

static void assert_chances(const Rules *rules, Bitboard board, int level, const double *chances) {
    Choice choice = level_choice(search_for(rules, &cache, &error), board, level);
    for (int square = 0; square < MAX_SQUARES; square++)
        assert_true(fabs((double)choice.weight[square] / choice.total - chances[square]) < 1e-12);
}

static void assert_any_of(const Rules *rules, Bitboard board, int level, Squares squares) {
    double chances[MAX_SQUARES];
    for (int square = 0; square < MAX_SQUARES; square++)
        chances[square] = share(squares, square);
    assert_chances(rules, board, level, chances);
}

static void check_position(const Rules *rules, const Position *position) {
    enum { MOST_OPEN_FOR_LITERAL_TRAPS = 7 };
    Bitboard board = bitboard_of(rules, position, position->to_move);
    Squares open = open_squares(&minimax.grid, board);
    double chances[MAX_SQUARES];
    medium_chances(board, chances);
    assert_chances(rules, board, INAROW_MEDIUM, chances);
    assert_any_of(rules, board, INAROW_EASY, open);
    assert_any_of(rules, board, INAROW_AGGRESSIVE, aggressive_squares(board));

    Valuation valuation = valuation_of(rules, position);
    for (Squares rest = open; rest;) {
        int square = take_square(&rest);
        int score = (int)exact(board, square);
        assert_int_equal(value_of(valuation.of[square]), DRAW + (score > 0) - (score < 0));
        assert_int_equal(valuation.of[square].plies,
                         count_squares(open) + (score ? 1 - abs(score) : 0));
    }
    Squares best = best_by(exact, board, open);
    if (value_of(valuation.position) != DRAW)
        assert_any_of(rules, board, INAROW_HARD, best);
    else if (count_squares(open) <= MOST_OPEN_FOR_LITERAL_TRAPS)
        assert_any_of(rules, board, INAROW_HARD, best_by(trap_chance, board, best));
}

TEST(levels_and_values_follow_their_rules) {
    static const char *const boards[] = {"",
                                         "board .../.../... line 3",
                                         "board ..../..../.... line 3",
                                         "board x.o./..../.o.x/.... line 4 patch yes",
                                         "board x.../..o./..../.o.. line 3 patch yes",
                                         "board .../.../.../... line none patch yes",
                                         "board ../.. line 2",
                                         "board xx../..o./..../.... line 4"};
    Random random = {3};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Rules rules = rules_for("crossed-corners", boards[i]);
        minimax = minimax_new(&rules);
        for (int game = 0; game < 40; game++)
            for (Position position = position_start(&rules, game % 2); position.outcome == ONGOING;
                 position_play(&rules, &position, random_move(&rules, &position, &random)))
                check_position(&rules, &position);
        free(minimax.memo);
    }
}

/* Tries every move of the opponent against every move that Hard might choose. */
static void never_loses(Search *search, Bitboard board, bool hard_to_move, uint8_t *seen) {
    uint32_t code = 0;
    for (int square = 0; square < MAX_SQUARES; square++)
        code = 3 * code + (board.mine >> square & 1) + 2 * (board.theirs >> square & 1);
    Squares open = open_squares(&search->grid, board);
    if (completed_shapes(&search->grid, board.theirs))
        assert_false(hard_to_move);
    else if (open && !seen[code]) {
        seen[code] = true;
        Choice choice = level_choice(search, board, hard_to_move ? INAROW_HARD : INAROW_EASY);
        for (int square = 0; square < MAX_SQUARES; square++)
            if (choice.weight[square])
                never_loses(search, after_claiming(board, square), !hard_to_move, seen);
    }
}

TEST(hard_loses_to_no_line_of_play) {
    enum { BOARDS = 43046721 };
    const char *games[] = {"crossed-corners", "tic-tac-toe"};
    for (int trial = 0; trial < 8; trial++) {
        Rules rules = rules_for(games[trial / 4], "");
        Position start = position_start(&rules, trial % 2);
        uint8_t *seen = calloc(BOARDS, 1);
        never_loses(search_for(&rules, &cache, &error), bitboard_of(&rules, &start, start.to_move),
                    trial / 2 % 2, seen);
        free(seen);
    }
}

MAIN(RUN(levels_and_values_follow_their_rules), RUN(hard_loses_to_no_line_of_play))
