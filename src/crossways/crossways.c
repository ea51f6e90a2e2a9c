/* Crossways behind the game interface: its options, its notation and its help. */
#include <stdlib.h>
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "core/unicode.h"
#include "crossways/distance.h"
#include "crossways/even.h"
#include "crossways/ladder.h"
#include "crossways/offers.h"
#include "crossways/pairing.h"
#include "crossways/players.h"
#include "crossways/speech.h"
#include "crossways/trees.h"
#include "crossways/tutorial.h"

/* "5", "6x5" or "6 by 5". A multiplication sign has been simplified to "~". */
static bool read_size(const char *value, Size *size) {
    if (*value == '-' || !scan_number(&value, &size->columns))
        return false;
    size->rows = size->columns;
    if (at_end(value))
        return true;
    value += *value == ' ';
    if (starts_with(value, "by"))
        value++;
    else if (!strchr("x~", *value))
        return false;
    value += 1 + (value[1] == ' ');
    return *value != '-' && scan_number(&value, &size->rows) && at_end(value);
}

static bool configure(Rules *rules, const char *option, const char *value, Error *error) {
    (void)option;
    Size size;
    if (!read_size(value, &size) || size.columns < MIN_SIZE || size.columns > MAX_SIZE ||
        size.rows < MIN_SIZE || size.rows > MAX_SIZE)
        return fail(error, "The size must be a number from %d to %d, or two as in 6x5, not %s.",
                    MIN_SIZE, MAX_SIZE, quoted(value).chars);
    rules->columns = size.columns;
    rules->rows = size.rows;
    rules_clear_start(rules, crossing_count(size));
    return true;
}

static void write_settings(const Rules *rules, WriteHeader *write, Text *text) {
    write(text, "size", size_id(board_size(rules)).chars, true, true);
}

static Frame frame(const Rules *rules) {
    int columns = rules->columns;
    int rows = rules->rows;
    return (Frame){
        .width = 2 * columns,
        .height = 2 * rows,
        .grids = {{1, 0, columns, rows + 1}, {0, 1, columns + 1, rows}},
        .goals = {{RED, {0, 0}, {columns - 1, 0}},
                  {RED, {0, rows}, {columns - 1, rows}},
                  {BLUE, {0, 0}, {0, rows - 1}},
                  {BLUE, {columns, 0}, {columns, rows - 1}}},
        .goal_count = 4,
    };
}

static void points_of(const Rules *rules, Side side, Move move, Point points[2]) {
    line_ends(board_size(rules), side, move, points);
}

static bool locate(const Rules *rules, const Point *dots, int count, Perspective pov, Move *move,
                   Error *error) {
    if (count < 2)
        return fail(error, "A line needs two dots, and %s is only one.",
                    point_name(dots[0], pov).chars);
    Point step = {dots[1].column - dots[0].column, dots[1].row - dots[0].row};
    if (step.column == 0 && step.row == 0)
        return fail(error, "That is the same dot twice.");
    if (abs(step.column) == abs(step.row))
        return fail(error, "%s to %s is diagonal.", point_name(dots[0], pov).chars,
                    point_name(dots[1], pov).chars);
    if (abs(step.column) + abs(step.row) > 1)
        return fail(error, "%s and %s are not neighbours.", point_name(dots[0], pov).chars,
                    point_name(dots[1], pov).chars);
    *move = line_from(board_size(rules), pov.listener, dots[0], step);
    return *move != NO_MOVE ||
           fail(error, "%s to %s runs along %s's own goal edge.", point_name(dots[0], pov).chars,
                point_name(dots[1], pov).chars, side_name(rules, pov.listener));
}

static const Referee referee = {
    .has_won = has_chain,
    .find_threats = find_finishing_lines,
    .find_route = find_shortest_route,
};

static const Boards boards = {
    .options =
        (const OptionInfo[]){
            {"size", "N", "the Crossways board: 2 to 25, or CxR as in 6x5 (default 5)"}, {0}},
    .configure = configure,
    .write_settings = write_settings,
    .offer_boards = crossways_offer_boards,
    .spaced_values = true,
    .favoured = shorter_way,
    .even_start = crossways_even_start,
};

static const Notation notation = {
    .side_ids = {"red", "blue"},
    .side_names = {"Red", "Blue"},
    .points_per_move = 2,
    .own_grids = true,
    .naming = &by_coordinates,
    .points_of = points_of,
    .locate = locate,
    .frame = frame,
};

static const Speech speech = {
    .submit = "Play",
    .controls = "To draw a line, type its two dots, as in c3-c4, or a dot and a "
                "direction, as in c3 up. Dot a1 is at the bottom left of your own grid.",
    .pointing =
        "Tap the gap between two of your dots to draw a line there. Or drag from one dot to "
        "the next, or tap one and then the other.",
    .setup_title = "Set up a position",
    .piece = "line",
    .verb = "draw",
    .point = "dot",
    .aim = crossways_aim,
    .state = crossways_state,
    .describe_move = crossways_describe_move,
    .describe_area = crossways_describe_area,
    .describe_status = crossways_describe_status,
    .describe_win = crossways_describe_win,
};

static const Players players = {
    .levels = crossways_levels,
    .level_count = CROSSWAYS_LEVEL_COUNT,
    .named_count = CROSSWAYS_NAMED_COUNT,
    .ladder = crossways_ladder,
    .step_count = CROSSWAYS_LEVEL_COUNT,
    .usual_level = CROSSWAYS_MEDIUM,
    .shallow_level = CROSSWAYS_HARD,
    .best_level = CROSSWAYS_PERFECT,
    .drawless = true,
    .summit = "Perfect can only be beaten when you start.",
    .weigh_moves = crossways_weigh_moves,
};

static const Solver solver = {
    .value_moves = crossways_value_moves,
    .puzzle_options = {"size 4", "size 5", "size 6"},
    .prover = &crossways_prover,
    .pairing = &crossways_pairing,
};

static const Mechanics mechanics = {&referee, &boards, &notation, &speech, &players, &solver};

const Game crossways = {
    .id = "crossways",
    .title = "Crossways",
    .tagline = "Draw lines to join your two edges. Every line you draw blocks one of theirs.",
    .featured = true,
    .mechanics = &mechanics,
    .preset = "size 5",
    .tutorial = &crossways_tutorial,
    .sample = "b5-b6 b2-c2 c2-c3 c1-d1 e1-e2 e2-f2 b3-c3 d1-d2 b1-b2 c1-c2 d2-d3 e1-e2 d1-d2 a2-b2 "
              "c3-d3 b4-c4 d4-d5 d3-e3 c3-c4 e2-e3 c4-c5 e5-f5 b5-c5",
    .rules = "Red and Blue each have a grid of dots, and the two grids interlock. Red joins the "
             "bottom edge to the top. Blue joins the left edge to the right.\n"
             "On your turn, draw one line between two of your own dots that are neighbours, across "
             "or upright. Lines never cross, so each one blocks an opposing line for good. No line "
             "runs along your own goal edge.\n"
             "The first unbroken chain between a player's two edges wins. There are no draws. On "
             "a square board the first player can always win, so who starts changes with every new "
             "game. On any other, the side with the shorter way can.",
    .origins =
        "David Gale invented the game, and Hasbro sold it as Bridg-It from 1960. It is a "
        "Shannon switching game: one player connects while the other cuts.\n"
        "The two grids are duals: each of Red's lines crosses exactly one of Blue's, and "
        "each Blue dot sits in a gap between Red's lines. So a wall that stops one player "
        "is a chain for the other, and exactly one of them gets through.\n"
        "Moving first helps even a fallible player: when Hard plays itself, the first "
        "player wins 60% of games.\n"
        "Why must the first player win? If the second player had a winning plan, the first "
        "could make any move and then follow that plan, and both cannot win. This argument, "
        "strategy stealing, proves a win without showing one.\n"
        "Oliver Gross showed one: a pairing of the lines, which the lesson teaches. A Blue "
        "chain that never blocks both lines of a pair must turn down to cross the diagonal, "
        "and past the diagonal it can never go right again.\n"
        "In 1964 "
        "Alfred Lehman explained the game, and every other switching game, by two spanning trees, "
        "which the proof draws. Easy, Medium and Hard know neither, so learn one and you "
        "beat them whenever you start.",
};
