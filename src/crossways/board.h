/* The geometry of Crossways. Both grids lie on one lattice of 2C + 1 by 2R + 1 spots:
 *
 *     y
 *     4      R       R         C = R = 2
 *     3  B   3   B   4   B     Red's dots:  x odd, y even
 *     2      R   2   R         Blue's dots: x even, y odd
 *     1  B   0   B   1   B     crossings:   x + y even, numbered row by row
 *     0      R       R
 *        0   1   2   3   4  x
 *
 * Red has C columns and needs R lines; Blue has R rows and needs C. On a square board, Blue's grid
 * is Red's, reflected in the diagonal. */
#pragma once

#include "core/game.h"

enum { RED, BLUE };
enum { MIN_SIZE = 2, MAX_SIZE = 25, MAX_DOTS = MAX_SIZE * (MAX_SIZE + 1) };

/* Left, up, right and down. */
extern const Point directions[4];

typedef struct {
    int columns; /* Red's */
    int rows;    /* Blue's */
} Size;

static inline Size board_size(const Rules *rules) {
    return (Size){rules->columns, rules->rows};
}

static inline int crossing_count(Size size) {
    return size.columns * size.rows + (size.columns - 1) * (size.rows - 1);
}

/* How many dots lie along each of a side's goal edges. */
static inline int edge_length(Size size, Side side) {
    return side == RED ? size.columns : size.rows;
}

static inline int dot_count(Size size, Side side) {
    return size.columns * size.rows + edge_length(size, side);
}

/* Dots are numbered rank by rank from a side's first goal edge to its second: by rows for Red,
 * by columns for Blue. */
static inline int dot_index(Size size, Side side, Point dot) {
    return side == RED ? dot.row * size.columns + dot.column : dot.column * size.rows + dot.row;
}

static inline Point dot_at(Size size, Side side, int index) {
    int rank = index / edge_length(size, side);
    int file = index % edge_length(size, side);
    return side == RED ? (Point){file, rank} : (Point){rank, file};
}

static inline bool on_first_edge(Size size, Side side, int dot) {
    return dot < edge_length(size, side);
}

static inline bool on_second_edge(Size size, int dot) {
    return dot >= size.columns * size.rows;
}

static inline Point step_from(Point dot, Point direction) {
    return (Point){dot.column + direction.column, dot.row + direction.row};
}

/* "5" or "6x5". */
ShortString size_id(Size size);

/* The side that needs fewer lines on the empty board, or NOBODY. */
Side shorter_way(const Rules *rules);

/* The dots that a side's line at a crossing joins, the lower or left one first. */
void line_ends(Size size, Side side, Move crossing, Point ends[2]);

/* The crossing next to a side's dot, or NO_MOVE where no line leaves that way. */
Move line_from(Size size, Side side, Point dot, Point direction);

/* Whether a side's lines join its edges. If `chain` is not NULL, marks a shortest such chain. */
bool has_chain(const Rules *rules, const Position *position, Side side, bool *chain);

/* Whether no reflection of the board takes two crossings to lower ones, comparing them in order.
 * The second may be NO_MOVE. Exactly one of each set of reflections passes. */
bool is_first_reflection(const Rules *rules, const Move crossings[2]);
