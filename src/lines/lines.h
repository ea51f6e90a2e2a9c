/* Games of making a line on a grid of any size: the parts that they share. A Move counts along
 * the rows, from a1 at the bottom left. Such a game need add only its options and its search. */
#pragma once

#include "core/notation.h"

/* What Rules.variant holds: how many in a row win, or 0; whether a 2 by 2 block wins; and whether
 * a longer line does not. */
enum { LINE, PATCH, EXACT };

enum { LONGEST_LINE = 6 };

/* shapes.c */

/* The squares of one way to win, in rising order. */
typedef struct {
    Move squares[LONGEST_LINE];
    int length;
    Move beyond[2]; /* where a piece would make it too long to win, or NO_MOVE */
    int way;        /* these two say where next_shape has got to */
    Move next;
} Shape;

/* Steps a Shape that starts zeroed through all on the board. False after the last. */
bool next_shape(const Rules *rules, Shape *shape);

/* For a Referee. A threat is only at a square that the referee `allows`, but a route may need
 * others. */
bool has_shape(const Rules *rules, const Position *position, Side side, bool *winning);
int find_finishing_squares(const Rules *rules, const Position *position, Side side, Move *threats);
int find_nearest_shape(const Rules *rules, const Position *position, Side side, Move *route);

/* squares.c */

static inline Move square_at(const Rules *rules, Point point) {
    return point.row * rules->columns + point.column;
}

static inline Point point_of_square(const Rules *rules, Move square) {
    return (Point){square % rules->columns, square / rules->columns};
}

/* For a Notation. */
void points_of_square(const Rules *rules, Side side, Move square, Point points[2]);
bool locate_square(const Rules *rules, const Point *points, int count, Perspective pov,
                   Move *square, Error *error);
Frame frame_of_squares(const Rules *rules);

/* speech.c */

/* For a Speech. */
ShortString shape_aim(const Rules *rules, Side side);
ShortString shape_goal(const Rules *rules, Side side);
ShortString square_state(const Rules *rules, const Position *position, Move square,
                         Perspective pov);
void describe_squares(const Rules *rules, const Position *position, Area area, Perspective pov,
                      Text *text);
void describe_shape_won(const Rules *rules, const Position *position, Perspective pov, Text *text);

/* " X, 2 empty, O.": the owners of `count` squares, `stride` apart. */
void read_out(const Rules *rules, const uint8_t *owners, int stride, int count, Text *text);

/* Names the squares of the winner's shape, if the game was won on the board. */
void say_winning_squares(const Rules *rules, const Position *position, Perspective pov, Text *text);
