/* A board's winning shapes and symmetries, as bit sets. */
#include "inarow/grid.h"

#include <string.h>

Grid grid_of(const Rules *rules) {
    Grid grid = {.all = (1U << rules->places) - 1};
    for (Shape shape = {0}; next_shape(rules, &shape); grid.shape_count++)
        for (int i = 0; i < shape.length; i++)
            grid.shapes[grid.shape_count] |= (uint16_t)(1U << shape.squares[i]);
    return grid;
}

Bitboard bitboard_of(const Rules *rules, const Position *position, Side mover) {
    Bitboard board = {0, 0};
    for (int square = 0; square < rules->places; square++) {
        board.mine |= (Squares)(position->owner[square] == mover) << square;
        board.theirs |= (Squares)(position->owner[square] == other_side(mover)) << square;
    }
    return board;
}

Squares completed_shapes(const Grid *grid, Squares owned) {
    Squares completed = 0;
    for (int i = 0; i < grid->shape_count; i++)
        if ((grid->shapes[i] & ~owned) == 0)
            completed |= grid->shapes[i];
    return completed;
}

Squares finishing_squares(const Grid *grid, Bitboard board) {
    Squares finishing = 0;
    for (int i = 0; i < grid->shape_count; i++) {
        Squares missing = grid->shapes[i] & ~board.mine;
        finishing |= (missing & (missing - 1)) == 0 ? missing : 0;
    }
    return finishing & ~board.theirs;
}

static int image_of(const Rules *rules, int square, int symmetry) {
    int column = square % rules->columns;
    int row = square / rules->columns;
    if (symmetry & 1)
        column = rules->columns - 1 - column;
    if (symmetry & 2)
        row = rules->rows - 1 - row;
    bool transposed = (symmetry & 4) && rules->columns == rules->rows;
    return transposed ? column * rules->columns + row : row * rules->columns + column;
}

void symmetries_build(const Rules *rules, Symmetries *symmetries) {
    memset(symmetries, 0, sizeof *symmetries);
    for (int square = 0; square < rules->places; square++) {
        uint16_t(*images)[8] = symmetries->images[square / 8];
        int bit = 1 << square % 8;
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            uint16_t image = (uint16_t)(1U << image_of(rules, square, symmetry));
            for (int lower = 0; lower < bit; lower++)
                images[bit | lower][symmetry] = images[lower][symmetry] | image;
        }
    }
}

/* Compares an image of the start with `other`, as memcmp would. */
static int compare_image(const Rules *rules, int symmetry, const uint8_t *other) {
    for (int square = 0; square < rules->places; square++) {
        int difference = rules->start[image_of(rules, square, symmetry)] - other[square];
        if (difference != 0)
            return difference;
    }
    return 0;
}

bool is_image(const Rules *rules, const uint8_t *other) {
    for (int symmetry = 0; symmetry < 8; symmetry++)
        if (compare_image(rules, symmetry, other) == 0)
            return true;
    return false;
}

bool is_first_image(const Rules *rules) {
    for (int symmetry = 1; symmetry < 8; symmetry++)
        if (compare_image(rules, symmetry, rules->start) < 0)
            return false;
    return true;
}
