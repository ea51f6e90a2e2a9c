/* The square games in words. */
#include "core/speech.h"
#include "inarow/inarow.h"
#include "lines/lines.h"

static ShortString state(const Rules *rules, const Position *position, Move square,
                         Perspective pov) {
    Side owner = position->owner[square];
    if (owner != NOBODY && owner == rules->start[square])
        return short_printf("a starting piece of %s", side_name(rules, owner));
    return square_state(rules, position, square, pov);
}

static void describe_move(const Rules *rules, Side mover, Move move, Perspective pov, Text *text) {
    say(text, "%s %s %s.", subject(rules, mover, pov), is_you(mover, pov) ? "took" : "takes",
        move_name(rules, move, pov).chars);
}

static void describe_status(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    describe_squares(rules, position, (Area){EVERY, EVERY}, pov, text);
    say_winning_squares(rules, position, pov, text);
}

static void describe_custom_rules(const Rules *rules, Text *text) {
    say(text,
        "This is a custom board, %d by %d. Take turns to claim an open place. The first to make %s "
        "wins, and a full board is a draw.",
        rules->columns, rules->rows, shape_aim(rules, 0).chars);
}

const Speech inarow_speech = {
    .submit = "Place",
    .controls = "To take a square, type its column letter and row number, such as b3. "
                "Square a1 is at the bottom left.",
    .pointing = "Tap an open square to take it.",
    .keys = {{"Arrows", "Go from square to square."}, {"Enter", "Takes the square."}},
    .setup_title = "Design a layout",
    .piece = "square",
    .verb = "take",
    .point = "square",
    .aim = shape_aim,
    .goal = shape_goal,
    .state = state,
    .describe_move = describe_move,
    .describe_area = describe_squares,
    .describe_status = describe_status,
    .describe_win = describe_shape_won,
    .describe_custom_rules = describe_custom_rules,
};
