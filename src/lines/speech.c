/* A grid and its shapes in words. */
#include "core/speech.h"
#include "lines/lines.h"

ShortString shape_aim(const Rules *rules, Side side) {
    (void)side;
    if (rules->variant[LINE] == 0)
        return short_printf("a 2 by 2 block");
    return short_printf("%s%d in a row%s", rules->variant[EXACT] ? "exactly " : "",
                        rules->variant[LINE], rules->variant[PATCH] ? " or a 2 by 2 block" : "");
}

ShortString shape_goal(const Rules *rules, Side side) {
    if (side == NOBODY)
        return short_printf("The first to make %s wins.", shape_aim(rules, 0).chars);
    return short_printf("You are %s: be the first to make %s.", side_name(rules, side),
                        shape_aim(rules, side).chars);
}

ShortString square_state(const Rules *rules, const Position *position, Move square,
                         Perspective pov) {
    (void)pov;
    Side owner = position->owner[square];
    if (owner == NOBODY)
        return short_printf("empty");
    return short_printf("taken by %s", side_name(rules, owner));
}

void read_out(const Rules *rules, const uint8_t *owners, int stride, int count, Text *text) {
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

void describe_squares(const Rules *rules, const Position *position, Area area, Perspective pov,
                      Text *text) {
    if (area.column != EVERY && area.row != EVERY) {
        say(text, "%s is %s.", point_name(area, pov).chars,
            speech_of(rules)->state(rules, position, square_at(rules, area), pov).chars);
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

void describe_shape_won(const Rules *rules, const Position *position, Perspective pov, Text *text) {
    say(text, "%s made %s.", subject(rules, position->outcome, pov),
        shape_aim(rules, position->outcome).chars);
}

void say_winning_squares(const Rules *rules, const Position *position, Perspective pov,
                         Text *text) {
    bool winning[MAX_PLACES] = {0};
    if (position->outcome >= DRAWN || !has_shape(rules, position, position->outcome, winning))
        return;
    say(text, "%s completed", subject(rules, position->outcome, pov));
    for (Move square = 0, named = 0; square < rules->places; square++)
        if (winning[square])
            text_addf(text, "%s %s", named++ ? "," : "", move_name(rules, square, pov).chars);
    text_add(text, ".");
}
