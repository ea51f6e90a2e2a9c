/* The square games as bit sets. Bit 0 is a1, and the bits run row by row:
 *
 *     4  12 13 14 15        3  6 7 8
 *     3   8  9 10 11        2  3 4 5
 *     2   4  5  6  7        1  0 1 2
 *     1   0  1  2  3           a b c
 *         a  b  c  d
 *
 * The rules are nothing but a list of winning shapes. */
#pragma once

#include "core/game.h"

enum { MAX_SIDE = 4, MAX_SQUARES = MAX_SIDE * MAX_SIDE };

/* Two in a row on 4 by 4 has 42 lines, and there are 9 blocks. */
enum { MAX_SHAPES = 51 };

/* What Rules.variant holds: how many in a row win, or 0; and whether a 2 by 2 block wins. */
enum { LINE, PATCH };

typedef uint32_t Squares;

typedef struct {
    Squares all;
    int shape_count;
    uint16_t shapes[MAX_SHAPES];
} Grid;

/* A position as the side to move sees it. */
typedef struct {
    Squares mine;
    Squares theirs;
} Bitboard;

Grid grid_of(const Rules *rules);
Bitboard bitboard_of(const Rules *rules, const Position *position, Side mover);

/* The squares of every shape that `owned` completes. */
Squares completed_shapes(const Grid *grid, Squares owned);

/* The open squares that would win at once for the side to move. */
Squares finishing_squares(const Grid *grid, Bitboard board);

static inline Squares open_squares(const Grid *grid, Bitboard board) {
    return grid->all & ~(board.mine | board.theirs);
}

static inline Bitboard after_passing(Bitboard board) {
    return (Bitboard){board.theirs, board.mine};
}

static inline Bitboard after_claiming(Bitboard board, int square) {
    return (Bitboard){board.theirs, board.mine | 1U << square};
}

static inline int count_squares(Squares squares) {
    return __builtin_popcount(squares);
}

/* Removes the lowest square from a set that is not empty, and returns it. */
static inline int take_square(Squares *squares) {
    int square = __builtin_ctz(*squares);
    *squares &= *squares - 1;
    return square;
}
