#include "inarow/inarow.h"

#include "inarow/layout.h"
#include "inarow/odds.h"
#include "inarow/players.h"
#include "inarow/speech.h"

static Frame frame(const Rules *rules) {
    Lattice squares = {1, 1, rules->columns, rules->rows};
    return (Frame){2 * rules->columns, 2 * rules->rows, .grids = {squares, squares}};
}

static bool has_won(const Rules *rules, const Position *position, Side side, bool *winning) {
    Grid grid = grid_of(rules);
    Squares completed = completed_shapes(&grid, duel_of(rules, position, side).mine);
    for (Squares rest = completed; winning && rest;)
        winning[take_square(&rest)] = true;
    return completed != 0;
}

static int count_threats(const Rules *rules, const Position *position, Side side) {
    Grid grid = grid_of(rules);
    return count_squares(finishing_squares(&grid, duel_of(rules, position, side)));
}

static void points_of(const Rules *rules, Side side, Move move, Point points[2]) {
    (void)side;
    points[0] = (Point){move % rules->columns, move / rules->columns};
}

static bool locate(const Rules *rules, const Point *points, int count, Voice voice, Move *move,
                   Error *error) {
    (void)count;
    (void)voice;
    (void)error;
    *move = points[0].row * rules->columns + points[0].column;
    return true;
}

static const Workshop workshop = {
    .new_study = inarow_new_study,
    .odds = inarow_odds,
    .is_image = is_image,
    .is_first_image = is_first_image,
    .board = inarow_board,
    .landmarks = (const Landmark[]){{"Crossed Corners", "x.../..o./.o../...x"},
                                    {"The symmetric layout", "x..o/..../..../o..x"},
                                    {NULL, NULL}},
};

const Mechanics inarow_mechanics = {
    .side_ids = {"x", "o"},
    .side_names = {"X", "O"},
    .submit = "Place",
    .controls = "Choose an open square, or type its column letter and row number, such as b3. "
                "Square a1 is at the bottom left.",
    .setup_title = "Design a layout",
    .options = (const char *const[]){"board", "line", "patch", NULL},
    .configure = inarow_configure,
    .check = inarow_check,
    .write_options = inarow_write_options,
    .offer_boards = inarow_offer_boards,
    .frame = frame,
    .has_won = has_won,
    .count_threats = count_threats,
    .points_per_move = 1,
    .points_of = points_of,
    .locate = locate,
    .aim = inarow_aim,
    .state = inarow_state,
    .describe_move = inarow_describe_move,
    .describe_area = inarow_describe_area,
    .describe_status = inarow_describe_status,
    .levels = inarow_levels,
    .level_count = INAROW_LEVEL_COUNT,
    .usual_level = INAROW_MEDIUM,
    .shallow_level = INAROW_AGGRESSIVE,
    .exact_level = INAROW_HARD,
    .weigh_moves = inarow_weigh_moves,
    .value_moves = inarow_value_moves,
    .simple_tactics = true,
    .workshop = &workshop,
};
