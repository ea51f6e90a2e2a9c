/* The plain alpha-beta that the square games are measured against. */
#include "alphabeta.h"

#include <stdlib.h>

#include "bench.h"

uint32_t number_squares(const Rules *rules, uint32_t powers[MAX_SQUARES]) {
    uint32_t boards = 1;
    for (int square = 0; square < rules->places; square++) {
        bool open = rules->start[square] == NOBODY;
        powers[square] = open ? boards : 0;
        boards *= open ? 3 : 1;
    }
    return boards;
}

uint32_t sum_of_powers(const uint32_t *powers, Squares squares) {
    uint32_t sum = 0;
    while (squares)
        sum += powers[take_square(&squares)];
    return sum;
}

AlphaBeta alphabeta_new(const Rules *rules, bool with_table) {
    AlphaBeta search = {.grid = grid_of(rules), .positions_left = INT64_MAX};
    uint32_t boards = number_squares(rules, search.powers);
    if (with_table) {
        search.table = calloc(boards, sizeof *search.table);
        require(search.table, "out of memory");
    }
    return search;
}

/* `mine` and `theirs` are the sums of the powers of each side's squares. */
static int negamax(AlphaBeta *search, Bitboard board, uint32_t mine, uint32_t theirs, int alpha,
                   int beta) {
    Squares open = open_squares(&search->grid, board);
    if (!open || --search->positions_left < 0)
        return 0;
    ScoreRange unstored = {0};
    ScoreRange *range = search->table ? &search->table[mine + 2 * theirs] : &unstored;
    if (!range->known)
        *range = (ScoreRange){-MAX_SQUARES, MAX_SQUARES, true};
    if (range->least >= beta || range->least == range->most)
        return range->least;
    if (range->most <= alpha)
        return range->most;
    if (finishing_squares(&search->grid, board))
        return range->least = range->most = (int8_t)count_squares(open);
    Squares threats = finishing_squares(&search->grid, after_passing(board));
    if (threats)
        open = threats;
    int best = -MAX_SQUARES;
    while (open && best < beta) {
        int square = take_square(&open);
        int score = -negamax(search, after_claiming(board, square), theirs,
                             mine + search->powers[square], -beta, best > alpha ? -best : -alpha);
        best = score > best ? score : best;
    }
    if (best > alpha)
        range->least = (int8_t)best;
    if (best < beta)
        range->most = (int8_t)best;
    return best;
}

int alphabeta_score(AlphaBeta *search, Bitboard board, int limit) {
    return negamax(search, board, sum_of_powers(search->powers, board.mine),
                   sum_of_powers(search->powers, board.theirs), -limit, limit);
}
