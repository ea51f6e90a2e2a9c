/* The square games behind the game interface: their rules and their notation. */
#include "inarow/inarow.h"

#include "core/notation.h"
#include "inarow/players.h"

static Frame frame(const Rules *rules) {
    Lattice squares = {1, 1, rules->columns, rules->rows};
    return (Frame){
        .width = 2 * rules->columns, .height = 2 * rules->rows, .grids = {squares, squares}};
}

static bool has_won(const Rules *rules, const Position *position, Side side, bool *winning) {
    Grid grid = grid_of(rules);
    Squares completed = completed_shapes(&grid, bitboard_of(rules, position, side).mine);
    for (Squares rest = completed; winning && rest;)
        winning[take_square(&rest)] = true;
    return completed != 0;
}

static int list_squares(Squares squares, Move *moves) {
    int count = count_squares(squares);
    while (moves && squares)
        *moves++ = take_square(&squares);
    return count;
}

static int find_threats(const Rules *rules, const Position *position, Side side, Move *threats) {
    Grid grid = grid_of(rules);
    return list_squares(finishing_squares(&grid, bitboard_of(rules, position, side)), threats);
}

static int find_route(const Rules *rules, const Position *position, Side side, Move *route) {
    Grid grid = grid_of(rules);
    Bitboard board = bitboard_of(rules, position, side);
    Squares fewest = 0;
    int least = MAX_SQUARES + 1;
    for (int i = 0; i < grid.shape_count; i++) {
        Squares missing = grid.shapes[i] & ~board.mine;
        if (!(missing & board.theirs) && count_squares(missing) < least) {
            fewest = missing;
            least = count_squares(missing);
        }
    }
    return list_squares(fewest, route);
}

static void points_of(const Rules *rules, Side side, Move move, Point points[2]) {
    (void)side;
    points[0] = (Point){move % rules->columns, move / rules->columns};
}

static bool locate(const Rules *rules, const Point *points, int count, Perspective pov, Move *move,
                   Error *error) {
    (void)count;
    (void)pov;
    (void)error;
    *move = points[0].row * rules->columns + points[0].column;
    return true;
}

static const Referee referee = {
    .has_won = has_won,
    .find_threats = find_threats,
    .find_route = find_route,
};

static const Notation notation = {
    .side_ids = {"x", "o"},
    .side_names = {"X", "O"},
    .points_per_move = 1,
    .naming = &by_coordinates,
    .points_of = points_of,
    .locate = locate,
    .frame = frame,
};

static const Players players = {
    .levels = inarow_levels,
    .level_count = INAROW_LEVEL_COUNT,
    .named_count = INAROW_LEVEL_COUNT,
    .usual_level = INAROW_MEDIUM,
    .blocking_level = INAROW_MEDIUM,
    .shallow_level = INAROW_AGGRESSIVE,
    .best_level = INAROW_HARD,
    .summit = "Hard cannot be beaten, so a draw is the prize.",
    .weigh_moves = inarow_weigh_moves,
};

static const Solver solver = {
    .value_moves = inarow_value_moves,
    .method = "The board is small enough for the coach to follow the game to its end after any "
              "move. So when it says that a move wins, draws or loses, that is certain.\n"
              "It saves work in three ways. It treats turned and mirrored boards as one, it "
              "remembers positions that it has met, and it stops when a player has too few open "
              "lines left to force a win.",
    .simple_tactics = true,
    .self_play = &inarow_self_play,
};

const Mechanics inarow_mechanics = {&referee,       &inarow_boards, &notation,
                                    &inarow_speech, &players,       &solver};
