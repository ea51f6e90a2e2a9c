/* The geometry of Crossways. Both grids lie on one lattice of 2n + 1 by 2n + 1 spots:
 *
 *     y
 *     4      R       R         size n = 2
 *     3  B   3   B   4   B     Red's dots:  x odd, y even
 *     2      R   2   R         Blue's dots: x even, y odd
 *     1  B   0   B   1   B     crossings:   x + y even, numbered row by row
 *     0      R       R
 *        0   1   2   3   4  x
 *
 * Blue's grid is Red's, reflected in the diagonal. */
#pragma once

#include "core/game.h"

enum { RED, BLUE };
enum { MIN_SIZE = 2, MAX_SIZE = 25, MAX_DOTS = MAX_SIZE * (MAX_SIZE + 1) };

/* Left, up, right and down. */
extern const Point directions[4];

static inline int board_size(const Rules *rules) {
    return rules->columns;
}

static inline int crossing_count(int size) {
    return size * size + (size - 1) * (size - 1);
}

static inline int dot_count(int size) {
    return size * (size + 1);
}

/* Dots are numbered rank by rank from a side's first goal edge to its second: by rows for Red,
 * by columns for Blue. */
static inline int dot_index(int size, Side side, Point dot) {
    return side == RED ? dot.row * size + dot.column : dot.column * size + dot.row;
}

static inline Point dot_at(int size, Side side, int index) {
    return side == RED ? (Point){index % size, index / size} : (Point){index / size, index % size};
}

static inline bool on_first_edge(int size, int dot) {
    return dot < size;
}

static inline bool on_second_edge(int size, int dot) {
    return dot >= size * size;
}

static inline Point step_from(Point dot, Point direction) {
    return (Point){dot.column + direction.column, dot.row + direction.row};
}

/* The dots that a side's line at a crossing joins, the lower or left one first. */
void line_ends(int size, Side side, Move crossing, Point ends[2]);

/* The crossing next to a side's dot, or NO_MOVE where no line leaves that way. */
Move line_from(int size, Side side, Point dot, Point direction);

/* Whether a side's lines join its edges. If `chain` is not NULL, marks a shortest such chain. */
bool has_chain(const Rules *rules, const Position *position, Side side, bool *chain);
