/* Crossways behind the game interface: its notation and its help. */
#include "crossways/crossways.h"

#include <stdlib.h>

#include "core/notation.h"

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

static const Players players = {
    .levels = crossways_levels,
    .level_count = CROSSWAYS_LEVEL_COUNT,
    .named_count = CROSSWAYS_NAMED_COUNT,
    .ladder = crossways_ladder,
    .step_count = CROSSWAYS_LEVEL_COUNT,
    .usual_level = CROSSWAYS_MEDIUM,
    .blocking_level = CROSSWAYS_CRAB,
    .shallow_level = CROSSWAYS_HARD,
    .best_level = CROSSWAYS_PERFECT,
    .drawless = true,
    .summit = "Perfect can only be beaten when you start.",
    .weigh_moves = crossways_weigh_moves,
};

static const Solver solver = {
    .value_moves = crossways_value_moves,
    .method =
        "The coach knows who wins any position, without trying out the moves. It looks for "
        "two trees among a player's open lines. If they are there, every cut in one can be "
        "mended from the other, and that player cannot be stopped. The proof shows you how.\n"
        "Why does starting win? If the second player had a winning plan, the first could make "
        "any move and then steal it. Starting helps an ordinary player too: when Hard plays "
        "itself, the first player wins 60% of games.\n"
        "A chance is different from a proof. The computer plays quick games on from the "
        "position, and counts who won them.",
    .puzzle_options = {"size 4", "size 5", "size 6"},
    .prover = &crossways_prover,
    .pairing = &crossways_pairing,
};

static const Mechanics mechanics = {&referee,          &crossways_boards, &notation,
                                    &crossways_speech, &players,          &solver};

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
    .rules = "Red joins the bottom edge to the top. Blue joins the left edge to the right.\n"
             "On your turn, draw one line between two of your own dots that are side by side, or "
             "one above the other. Lines never cross, so each line also blocks one of theirs. No "
             "line runs along your own goal edge.\n"
             "The first unbroken chain between a player's two edges wins. There are no draws. On a "
             "square board whoever starts has a way to win, so you take turns to start.",
    .origins =
        "The mathematician David Gale invented this game, and from 1960 Hasbro sold it as "
        "Bridg-It. It is one of Claude Shannon's switching games, in which one player joins while "
        "the other cuts.\n"
        "The two grids are duals: each red line crosses exactly one blue line. So a wall that "
        "stops one player is a chain for the other.\n"
        "Oliver Gross found a way for the first player to win every time, by putting the lines in "
        "pairs. The lesson teaches it. In 1964 Alfred Lehman solved every switching game with two "
        "trees, which the proof draws.",
};
