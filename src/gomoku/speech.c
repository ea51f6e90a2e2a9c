/* Gomoku in words. Most of its board is empty, so it is read by its stones. */
#include "core/speech.h"
#include "gomoku/gomoku.h"
#include "gomoku/runs.h"

static void describe_move(const Rules *rules, Side mover, Move move, Perspective pov, Text *text) {
    say(text, "%s %s %s.", subject(rules, mover, pov), is_you(mover, pov) ? "played" : "plays",
        move_name(rules, move, pov).chars);
}

static void name_places(const Rules *rules, const Places *places, Perspective pov, Text *text) {
    for (int i = 0; i < places->count; i++)
        say(text, "%s%s", move_name(rules, places->of[i], pov).chars,
            i + 1 < places->count ? "," : ".");
}

static ShortString describe_threats(const Rules *rules, const Position *position, Move move,
                                    Perspective pov, Text *text) {
    for (int direction = 0, told = 0; direction < DIRECTIONS; direction++) {
        Run run = run_through(rules, position, position->owner[move], move, direction);
        if (run.line < OPEN_THREE || run.line == FIVE)
            continue;
        say(text,
            run.line == FOUR ? "%s %s:" : "%s an open %s:", told++ ? "It also makes" : "That makes",
            number_word(run.stones.count));
        name_places(rules, &run.stones, pov, text);
    }
    int line = rules->variant[LINE];
    for (int ray = 0; ray < RAYS; ray += 2) {
        if (count_run(rules, position, move, ray) + count_run(rules, position, move, ray + 1) <
            line)
            continue;
        ShortString remark =
            short_printf("That line is too long to win. It must be exactly %s.", number_word(line));
        say(text, "%s", remark.chars);
        return remark;
    }
    return (ShortString){""};
}

static void describe_stones(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    if (count_owned(rules, position, NOBODY) == rules->places)
        say(text, "The board is empty, with columns %s to %s and %d rows.",
            column_name(0, pov).chars, column_name(rules->columns - 1, pov).chars, rules->rows);
    for (Side side = 0; side < 2; side++) {
        int left = count_owned(rules, position, side);
        if (left > 0)
            say(text, "%s has %d stone%s:", side_name(rules, side), left, plural(left));
        for (int column = 0; column < rules->columns; column++)
            for (Move point = column; point < rules->places; point += rules->columns)
                if (position->owner[point] == side)
                    say(text, "%s%s", move_name(rules, point, pov).chars, --left ? "," : ".");
    }
}

/* The furthest stone on a ray that could share a line with the point, or the point itself. */
static int furthest_stone(const Rules *rules, const Position *position, Move from, int ray) {
    int steps = rules->variant[LINE] - 1;
    for (; steps > 0; steps--) {
        Move point = point_along(rules, from, ray, steps);
        if (point != NO_MOVE && position->owner[point] != NOBODY)
            break;
    }
    return steps;
}

static void describe_lines_through(const Rules *rules, const Position *position, Move point,
                                   Perspective pov, Text *text) {
    static const char *const ways[] = {"Across", "Upward", "Rising to the right",
                                       "Falling to the right"};
    bool any = false;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Point step = ray_steps[2 * direction + 1];
        int back = furthest_stone(rules, position, point, 2 * direction);
        int on = furthest_stone(rules, position, point, 2 * direction + 1);
        if (back + on == 0)
            continue;
        Move first = point_along(rules, point, 2 * direction, back);
        say(text, "%s, from %s to %s:", ways[direction], move_name(rules, first, pov).chars,
            move_name(rules, point_along(rules, point, 2 * direction + 1, on), pov).chars);
        read_out(rules, &position->owner[first], square_at(rules, step), back + on + 1, text);
        any = true;
    }
    if (!any)
        say(text, "No stone near it is in line with it.");
}

static void describe_area(const Rules *rules, const Position *position, Area area, Perspective pov,
                          Text *text) {
    if (area.column == EVERY && area.row == EVERY) {
        describe_stones(rules, position, pov, text);
        return;
    }
    describe_squares(rules, position, area, pov, text);
    if (area.column != EVERY && area.row != EVERY)
        describe_lines_through(rules, position, square_at(rules, area), pov, text);
}

static void describe_status(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    describe_stones(rules, position, pov, text);
    say_winning_squares(rules, position, pov, text);
}

static void describe_custom_rules(const Rules *rules, Text *text) {
    int line = rules->variant[LINE];
    say(text,
        "This board is %d by %d. Take turns to place a stone on any empty point. %s in a row win: "
        "across, up or along a diagonal.",
        rules->columns, rules->rows, capitalized(short_printf("%s", number_word(line))).chars);
    say(text,
        rules->variant[EXACT] ? "It must be exactly %s: %s or more do not win."
                              : "It need not be exactly %s: %s or more win too.",
        number_word(line), number_word(line + 1));
    say(text, "A full board is a draw.");
}

const Speech gomoku_speech = {
    .submit = "Play",
    .controls = "To place a stone, type its column letter and row number, such as h8. "
                "Point a1 is at the bottom left. To hear what runs through a point, type look h8.",
    .pointing = "Tap where two lines cross. On a small screen, tap again to place the stone.",
    .keys = {{"Arrows", "Go from point to point."}, {"Enter", "Places a stone there."}},
    .setup_title = "Set up a position",
    .piece = "stone",
    .verb = "play",
    .point = "point",
    .aim = shape_aim,
    .goal = shape_goal,
    .state = square_state,
    .describe_move = describe_move,
    .describe_threats = describe_threats,
    .describe_area = describe_area,
    .describe_status = describe_status,
    .describe_win = describe_shape_won,
    .describe_custom_rules = describe_custom_rules,
};
