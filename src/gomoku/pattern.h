/* What a stone would make along one line. The names are those of five in a row: with another
 * length, a "four" is still a line that is one stone short. */
#pragma once

#include "lines/lines.h"

/* An open line can become two fives with one stone between them, so one block is not enough. */
typedef enum { NO_LINE, TWO, OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR, FIVE } Line;

/* What a side sees from a point in one direction: a bit for each point, the nearest lowest, set for
 * its own stones. A last 1 stands for the other's stone, the edge, or the end of its reach. */
typedef uint8_t Flank;

/* Rays 2n and 2n + 1 are the two halves of direction n. */
enum { DIRECTIONS = 4, RAYS = 2 * DIRECTIONS, FLANKS = 2 << LONGEST_LINE };

extern const Point ray_steps[RAYS];

/* How far away a stone matters. Where six do not win, so does the one past the end. */
static inline int reach_of(const Rules *rules) {
    return rules->variant[LINE] - !rules->variant[EXACT];
}

static inline int length_of(Flank flank) {
    return 31 - __builtin_clz(flank);
}

Line classify(const Rules *rules, Flank one, Flank another);

/* The same for a side's stone at a point, whoever has the point now. */
Line line_through(const Rules *rules, const Position *position, Side side, Move point,
                  int direction);

/* The best of its four lines. */
Line best_line_through(const Rules *rules, const Position *position, Side side, Move point);

/* How many more of its side's stones follow a stone along a ray. */
int count_run(const Rules *rules, const Position *position, Move stone, int ray);

/* The point so many steps along a ray, or NO_MOVE if that is off the board. */
Move point_along(const Rules *rules, Move from, int ray, int steps);
