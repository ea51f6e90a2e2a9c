/* Four-in-a-Row in words. The board is read by columns, since those are what a player chooses. */
#include "core/speech.h"
#include "four/four.h"
#include "lines/lines.h"

static void describe_move(const Rules *rules, Side mover, Move move, Perspective pov, Text *text) {
    Point point = point_of_square(rules, move);
    say(text,
        point.row + 1 < rules->rows ? "%s %s in %s, row %d."
                                    : "%s %s in %s, row %d, and it is full.",
        subject(rules, mover, pov), is_you(mover, pov) ? "dropped" : "drops",
        column_name(point.column, pov).chars, point.row + 1);
}

/* Reads its discs from the bottom, and nothing of the empty squares above them. */
static void read_column(const Rules *rules, const Position *position, int column, Text *text) {
    int height = height_of(rules, position->owner, column);
    read_out(rules, &position->owner[column], rules->columns, height, text);
    if (height == rules->rows)
        say(text, "Full.");
}

static void describe_columns(const Rules *rules, const Position *position, Perspective pov,
                             Text *text) {
    if (count_owned(rules, position, NOBODY) == rules->places) {
        say(text, "The board is empty, with columns %s to %s and %d rows.",
            column_name(0, pov).chars, column_name(rules->columns - 1, pov).chars, rules->rows);
        return;
    }
    say(text, "Columns, from the bottom.");
    bool any_empty = false;
    for (int column = 0; column < rules->columns; column++) {
        if (position->owner[column] == NOBODY) {
            any_empty = true;
            continue;
        }
        say(text, "%s:", column_name(column, pov).chars);
        read_column(rules, position, column, text);
    }
    if (any_empty)
        say(text, "The rest are empty.");
}

static void describe_area(const Rules *rules, const Position *position, Area area, Perspective pov,
                          Text *text) {
    if (area.row != EVERY) {
        describe_squares(rules, position, area, pov, text);
    } else if (area.column == EVERY) {
        describe_columns(rules, position, pov, text);
    } else if (position->owner[area.column] == NOBODY) {
        say(text, "Column %s is empty.", column_name(area.column, pov).chars);
    } else {
        say(text, "Column %s, from the bottom:", column_name(area.column, pov).chars);
        read_column(rules, position, area.column, text);
    }
}

static void describe_status(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    describe_columns(rules, position, pov, text);
    say_winning_squares(rules, position, pov, text);
}

static void describe_custom_rules(const Rules *rules, Text *text) {
    say(text,
        "This board has %d columns and %d rows. Take turns to drop a disc into a column, where it "
        "falls to the lowest empty square. Four in a row, a column or a diagonal win, and a full "
        "board is a draw.",
        rules->columns, rules->rows);
}

const Speech four_speech = {
    .submit = "Play",
    .controls = "To drop a disc, type its column's letter or number, such as d or 4. "
                "Column a is on the left, and row 1 is at the bottom.",
    .pointing = "Tap a column to drop a disc into it.",
    .keys = {{"Left, Right", "Choose a column."},
             {"Enter", "Drops a disc into it."},
             {"Up, Down", "Go through its squares."}},
    .setup_title = "Set up a position",
    .piece = "disc",
    .verb = "play",
    .point = "square",
    .aim = shape_aim,
    .goal = shape_goal,
    .state = square_state,
    .describe_move = describe_move,
    .describe_area = describe_area,
    .describe_status = describe_status,
    .describe_win = describe_shape_won,
    .describe_custom_rules = describe_custom_rules,
};
