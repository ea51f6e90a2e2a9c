#include "crossways/head_starts.h"

static Move reflected(const Rules *rules, Move crossing, bool across, bool upward) {
    int width = 2 * rules->columns - 1;
    int height = 2 * rules->rows - 1;
    int x = 2 * crossing % width;
    int y = 2 * crossing / width;
    return ((upward ? height - 1 - y : y) * width + (across ? width - 1 - x : x)) / 2;
}

bool is_first_reflection(const Rules *rules, const Move crossings[2]) {
    for (int way = 1; way < 4; way++) {
        Move one = reflected(rules, crossings[0], way & 1, way & 2);
        Move another =
            crossings[1] == NO_MOVE ? NO_MOVE : reflected(rules, crossings[1], way & 1, way & 2);
        if (one < crossings[0] || (one == crossings[0] && another < crossings[1]))
            return false;
    }
    return true;
}
