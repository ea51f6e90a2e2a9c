/* Where the squares of a grid lie. */
#include "lines/lines.h"

void points_of_square(const Rules *rules, Side side, Move square, Point points[2]) {
    (void)side;
    points[0] = point_of_square(rules, square);
}

bool locate_square(const Rules *rules, const Point *points, int count, Perspective pov,
                   Move *square, Error *error) {
    (void)count;
    (void)pov;
    (void)error;
    *square = square_at(rules, points[0]);
    return true;
}

Frame frame_of_squares(const Rules *rules) {
    Lattice squares = {1, 1, rules->columns, rules->rows};
    return (Frame){
        .width = 2 * rules->columns, .height = 2 * rules->rows, .grids = {squares, squares}};
}
