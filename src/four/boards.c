/* The size option, the boards in the New game dialog, and what makes a setup possible. */
#include "core/options.h"
#include "core/unicode.h"
#include "four/four.h"
#include "lines/lines.h"

enum { FOUR = 4, MOST_CELLS = 64 /* the bits of rack.h */ };

static bool configure(Rules *rules, const char *option, const char *value, Error *error) {
    (void)option;
    int columns;
    int rows;
    if (!read_size(value, &columns, &rows))
        return fail(error, "The size must be columns and rows, as in 7x6, not %s.",
                    quoted(value).chars);
    if (columns < FOUR || rows < FOUR)
        return fail(error, "A board of %d by %d is too small. The smallest is 4 by 4.", columns,
                    rows);
    if (columns > MOST_CELLS / (rows + 1))
        return fail(
            error,
            "A board of %d by %d is too large. Big ones that fit are 8x7, 9x6, 10x5 and 12x4.",
            columns, rows);
    rules->columns = columns;
    rules->rows = rows;
    rules->variant[LINE] = FOUR;
    rules_clear_start(rules, columns * rows);
    return true;
}

static bool check(const Rules *rules, Error *error) {
    Perspective pov = {0};
    for (Move square = rules->columns; square < rules->places; square++)
        if (rules->start[square] != NOBODY && rules->start[square - rules->columns] == NOBODY)
            return fail(error, "%s cannot be empty while a disc is on top of it, at %s.",
                        move_name(rules, square - rules->columns, pov).chars,
                        move_name(rules, square, pov).chars);
    return true;
}

static void write_settings(const Rules *rules, WriteHeader *write, Text *text) {
    write(text, "size", short_printf("%dx%d", rules->columns, rules->rows).chars, true, true);
}

static BoardChoice choice_of(const Rules *rules, int columns, int rows) {
    return (BoardChoice){"Size", short_printf("%d by %d", columns, rows),
                         short_printf("size %dx%d", columns, rows),
                         .current = columns == rules->columns && rows == rules->rows};
}

static void offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context) {
    static const int sizes[][2] = {{5, 4}, {6, 5}, {7, 6}, {8, 7}};
    (void)editing;
    bool listed = false;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        BoardChoice choice = choice_of(rules, sizes[i][0], sizes[i][1]);
        listed |= choice.current;
        offer(context, choice);
    }
    if (!listed)
        offer(context, choice_of(rules, rules->columns, rules->rows));
}

const Boards four_boards = {
    .options = (const OptionInfo[]){{"size", "CxR", "the board: columns and rows, as in 6x5"}, {0}},
    .configure = configure,
    .check = check,
    .write_settings = write_settings,
    .offer_boards = offer_boards,
    .spaced_values = true,
};
