#include "literal/minimax.h"

#include <stdlib.h>

/* Added to a stored score, so that 0 means not yet known. */
enum { OFFSET = 32 };

Minimax minimax_new(const Rules *rules) {
    Minimax minimax = {.grid = grid_of(rules)};
    uint32_t power = 1;
    for (int square = 0; square < rules->places; square++, power *= 3)
        minimax.powers[square] = power;
    minimax.memo = calloc(power, 1);
    return minimax;
}

/* `mine` and `theirs` are the sums of the powers of each side's squares. */
static int search(Minimax *minimax, Bitboard board, uint32_t mine, uint32_t theirs) {
    int8_t *known = &minimax->memo[mine + 2 * theirs];
    if (*known)
        return *known - OFFSET;
    minimax->positions++;
    Squares open = open_squares(&minimax->grid, board);
    int best = open ? -OFFSET : 0;
    if (completed_shapes(&minimax->grid, board.theirs)) {
        best = -1 - count_squares(open);
        open = 0;
    }
    while (open) {
        int square = take_square(&open);
        int score =
            -search(minimax, after_claiming(board, square), theirs, mine + minimax->powers[square]);
        best = score > best ? score : best;
    }
    *known = (int8_t)(best + OFFSET);
    return best;
}

static uint32_t sum_of_powers(const Minimax *minimax, Squares squares) {
    uint32_t sum = 0;
    while (squares)
        sum += minimax->powers[take_square(&squares)];
    return sum;
}

int minimax_score(Minimax *minimax, Bitboard board) {
    return search(minimax, board, sum_of_powers(minimax, board.mine),
                  sum_of_powers(minimax, board.theirs));
}
