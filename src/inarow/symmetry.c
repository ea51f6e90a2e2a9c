#include "inarow/symmetry.h"

#include <string.h>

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
