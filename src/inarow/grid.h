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

#include "lines/lines.h"

enum { MAX_SIDE = 4, MAX_SQUARES = MAX_SIDE * MAX_SIDE };

/* Two in a row on 4 by 4 has 42 lines, and there are 9 blocks. */
enum { MAX_SHAPES = 51 };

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

/* Turns and reflections of the board. Every list of shapes is the same under all of them. */

/* The 8 images of each byte of a set of squares. An oblong board has 4, each stored twice. */
typedef struct {
    uint16_t images[2][256][8];
} Symmetries;

void symmetries_build(const Rules *rules, Symmetries *symmetries);

/* Whether `other` is a turn or a reflection of the rules' start. */
bool is_image(const Rules *rules, const uint8_t *other);

/* Whether the rules' start sorts before all its other images. */
bool is_first_image(const Rules *rules);

/* The same number for a position and all its images; itself one of those images. */
static inline uint32_t canonical_key(const Symmetries *symmetries, Bitboard board) {
    const uint16_t(*low)[8] = symmetries->images[0];
    const uint16_t(*high)[8] = symmetries->images[1];
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < 8; i++) {
        uint32_t mine = low[board.mine & 0xFF][i] | high[board.mine >> 8][i];
        uint32_t theirs = low[board.theirs & 0xFF][i] | high[board.theirs >> 8][i];
        uint32_t key = mine << 16 | theirs;
        least = key < least ? key : least;
    }
    return least;
}

static inline Bitboard bitboard_of_key(uint32_t key) {
    return (Bitboard){key >> 16, key & 0xFFFF};
}

/* A slot in a table of 2^bits, by Fibonacci hashing. */
static inline uint32_t slot_of_key(uint32_t key, int bits) {
    return (uint32_t)((key * 0x9E3779B97F4A7C15U) >> (64 - bits));
}
