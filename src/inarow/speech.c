/* The square games in words. */
#include "core/speech.h"
#include "core/notation.h"
#include "inarow/grid.h"
#include "inarow/inarow.h"

static ShortString aim(const Rules *rules, Side side) {
    (void)side;
    if (rules->variant[LINE] == 0)
        return short_printf("a 2 by 2 block");
    return short_printf("%d in a row%s", rules->variant[LINE],
                        rules->variant[PATCH] ? " or a 2 by 2 block" : "");
}

static ShortString goal(const Rules *rules, Side side) {
    if (side == NOBODY)
        return short_printf("The first to make %s wins.", aim(rules, 0).chars);
    return short_printf("You are %s: be the first to make %s.", side_name(rules, side),
                        aim(rules, side).chars);
}

static ShortString state(const Rules *rules, const Position *position, Move square,
                         Perspective pov) {
    (void)pov;
    Side owner = position->owner[square];
    if (owner == NOBODY)
        return short_printf("empty");
    return short_printf("%s %s", rules->start[square] == owner ? "a starting piece of" : "taken by",
                        side_name(rules, owner));
}

static void describe_move(const Rules *rules, Side mover, Move move, Perspective pov, Text *text) {
    say(text, "%s %s %s.", subject(rules, mover, pov), is_you(mover, pov) ? "took" : "takes",
        move_name(rules, move, pov).chars);
}

/* Reads `count` squares, `stride` apart, with runs of empty ones as a number. */
static void read_out(const Rules *rules, const uint8_t *owners, int stride, int count, Text *text) {
    for (int i = 0; i < count;) {
        text_add(text, i ? ", " : " ");
        int empty = 0;
        for (; i < count && *owners == NOBODY; i++, owners += stride)
            empty++;
        if (empty > 1) {
            text_addf(text, "%d empty", empty);
        } else if (empty == 1) {
            text_add(text, "empty");
        } else {
            text_add(text, side_name(rules, *owners));
            i++;
            owners += stride;
        }
    }
    text_add(text, ".");
}

static void describe_area(const Rules *rules, const Position *position, Area area, Perspective pov,
                          Text *text) {
    if (area.column != EVERY && area.row != EVERY) {
        Move square = area.row * rules->columns + area.column;
        say(text, "%s is %s.", point_name(area, pov).chars,
            state(rules, position, square, pov).chars);
    } else if (area.column != EVERY) {
        say(text, "Column %s, from row 1:", column_name(area.column, pov).chars);
        read_out(rules, &position->owner[area.column], rules->columns, rules->rows, text);
    } else {
        for (int row = rules->rows - 1; row >= 0; row--) {
            if (area.row != EVERY && area.row != row)
                continue;
            Move first = row * rules->columns;
            say(text, "Row %d:", row + 1);
            read_out(rules, &position->owner[first], 1, rules->columns, text);
        }
    }
}

static void describe_status(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    describe_area(rules, position, (Area){EVERY, EVERY}, pov, text);
    if (position->outcome >= DRAWN)
        return;
    Grid grid = grid_of(rules);
    Squares shape = completed_shapes(&grid, bitboard_of(rules, position, position->outcome).mine);
    if (shape)
        say(text, "%s completed", subject(rules, position->outcome, pov));
    while (shape) {
        ShortString square = move_name(rules, take_square(&shape), pov);
        say(text, "%s%s", square.chars, shape ? "," : ".");
    }
}

static void describe_win(const Rules *rules, const Position *position, Perspective pov,
                         Text *text) {
    say(text, "%s made %s.", subject(rules, position->outcome, pov),
        aim(rules, position->outcome).chars);
}

static void describe_custom_rules(const Rules *rules, Text *text) {
    say(text,
        "This is a custom board, %d by %d. Take turns to claim an open place. The first to make %s "
        "wins, and a full board is a draw.",
        rules->columns, rules->rows, aim(rules, 0).chars);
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
    .aim = aim,
    .goal = goal,
    .state = state,
    .describe_move = describe_move,
    .describe_area = describe_area,
    .describe_status = describe_status,
    .describe_win = describe_win,
    .describe_custom_rules = describe_custom_rules,
};
