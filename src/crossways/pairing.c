#include "crossways/pairing.h"

#include "core/notation.h"
#include "crossways/board.h"

enum { LEFT, UP, RIGHT, DOWN };

/* Every dot off the goal edges owns one pair of lines. */
static void pair_of(int size, Point dot, Move pair[2]) {
    if (dot.column >= dot.row) {
        pair[0] = line_from(size, RED, dot, directions[LEFT]);
        pair[1] = line_from(size, RED, dot, directions[DOWN]);
        return;
    }
    Point beside = step_from(dot, directions[RIGHT]);
    pair[0] = line_from(size, RED, dot, directions[UP]);
    pair[1] = beside.column == beside.row ? line_from(size, RED, beside, directions[UP])
                                          : line_from(size, RED, dot, directions[RIGHT]);
}

static Move partner(const Rules *rules, Move crossing) {
    int size = board_size(rules);
    for (int dot = size; !on_second_edge(size, dot); dot++) {
        Move pair[2];
        pair_of(size, dot_at(size, RED, dot), pair);
        if (pair[0] == crossing || pair[1] == crossing)
            return pair[pair[0] == crossing];
    }
    return NO_MOVE;
}

static void explain(const Rules *rules, Voice voice, Text *text) {
    (void)rules;
    say(text,
        "Think of the diagonal %s, %s, %s and so on. A dot on it or right of it pairs its left "
        "line with its down line. A dot just left of it pairs its up line with the next up line "
        "to the right. A dot further left pairs its up line with its right line.",
        point_name((Point){0, 0}, voice).chars, point_name((Point){1, 1}, voice).chars,
        point_name((Point){2, 2}, voice).chars);
}

const Pairing crossways_pairing = {
    .opening = 0,
    .partner = partner,
    .explain = explain,
    .stage_options = {"size 3", "size 4", "size 5"},
    .closing = "That is Gross's pairing. It wins at every size, against every level, whenever you "
               "start. As Blue, mirror it in the diagonal: swap left with down, and up with right.",
};
