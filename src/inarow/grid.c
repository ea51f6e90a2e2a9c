/* Lists a board's winning shapes and symmetries. */
#include "inarow/grid.h"

#include <string.h>

/* Adds a pattern of offsets at every square where it fits. */
static void add_shapes(const Rules *rules, const Point *pattern, int length, Grid *grid) {
    for (int square = 0; square < rules->places; square++) {
        Squares shape = 0;
        for (int i = 0; i < length; i++) {
            int column = square % rules->columns + pattern[i].column;
            int row = square / rules->columns + pattern[i].row;
            if (column >= 0 && column < rules->columns && row < rules->rows)
                shape |= 1U << (row * rules->columns + column);
        }
        if (count_squares(shape) == length)
            grid->shapes[grid->shape_count++] = (uint16_t)shape;
    }
}

Grid grid_of(const Rules *rules) {
    static const Point steps[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};
    static const Point block[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    Grid grid = {.all = (1U << rules->places) - 1};
    for (int way = 0; way < COUNT_OF(steps) && rules->variant[LINE] > 0; way++) {
        Point line[MAX_SIDE];
        for (int i = 0; i < rules->variant[LINE]; i++)
            line[i] = (Point){i * steps[way].column, i * steps[way].row};
        add_shapes(rules, line, rules->variant[LINE], &grid);
    }
    if (rules->variant[PATCH])
        add_shapes(rules, block, COUNT_OF(block), &grid);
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
