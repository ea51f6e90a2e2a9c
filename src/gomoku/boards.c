/* Gomoku's options, the boards in the New game dialog, and even starts. */
#include "core/options.h"
#include "core/player.h"
#include "core/unicode.h"
#include "gomoku/gomoku.h"
#include "lines/lines.h"

enum { USUAL_SIZE = 15, USUAL_LINE = 5 };

static bool set_size(Rules *rules, const char *value, Error *error) {
    int columns;
    int rows;
    if (!read_size(value, &columns, &rows) || columns < SMALLEST_SIZE || columns > LARGEST_SIZE ||
        rows < SMALLEST_SIZE || rows > LARGEST_SIZE)
        return fail(error, "The size must be a number from %d to %d, or two as in 12x9, not %s.",
                    SMALLEST_SIZE, LARGEST_SIZE, quoted(value).chars);
    rules->columns = columns;
    rules->rows = rows;
    rules_clear_start(rules, columns * rows);
    return true;
}

static bool configure(Rules *rules, const char *option, const char *value, Error *error) {
    if (same(option, "size"))
        return set_size(rules, value, error);
    if (same(option, "exact")) {
        rules->variant[EXACT] = same(value, "yes");
        return same(value, "yes") || same(value, "no") ||
               fail(error, "Exact must be yes or no, not %s.", quoted(value).chars);
    }
    uint64_t line;
    if (!read_number(value, LONGEST_LINE, &line) || line < SHORTEST_LINE)
        return fail(error, "The line must be 4, 5 or 6 stones long, not %s.", quoted(value).chars);
    rules->variant[LINE] = (int)line;
    return true;
}

static bool check(const Rules *rules, Error *error) {
    return rules->variant[LINE] <= rules->columns || rules->variant[LINE] <= rules->rows ||
           fail(error, "A line of %d does not fit on a board of %d by %d.", rules->variant[LINE],
                rules->columns, rules->rows);
}

static void write_settings(const Rules *rules, WriteHeader *write, Text *text) {
    write(text, "size",
          short_printf(rules->columns == rules->rows ? "%d" : "%dx%d", rules->columns, rules->rows)
              .chars,
          true, true);
    if (rules->variant[LINE] != USUAL_LINE)
        write(text, "line", short_printf("%d", rules->variant[LINE]).chars, true, true);
    if (rules->variant[EXACT])
        write(text, "exact", "yes", true, true);
}

static void offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context) {
    (void)editing;
    for (int size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++)
        offer(context,
              (BoardChoice){"Size", short_printf("%d", size), short_printf("size %d", size),
                            .current = rules->columns == size && rules->rows == size,
                            .rare = size != 9 && size != 11 && size != 15 && size != 19});
    if (rules->columns != rules->rows)
        offer(context, (BoardChoice){"Size", board_measure(rules),
                                     short_printf("size %dx%d", rules->columns, rules->rows),
                                     .current = true});
    for (int line = SHORTEST_LINE; line <= LONGEST_LINE; line++)
        offer(context, (BoardChoice){"To win", short_printf("%d in a row", line),
                                     short_printf("line %d", line),
                                     .current = rules->variant[LINE] == line});
    for (int exact = 0; exact < 2; exact++)
        offer(context, (BoardChoice){"More in a row than that",
                                     short_printf(exact ? "Does not win" : "Wins too"),
                                     short_printf(exact ? "exact yes" : "exact no"),
                                     .current = rules->variant[EXACT] == exact});
}

/* Whoever moves second has a stone already. What it is worth depends on the players, so each of
 * these steps has its own, as do those above it (docs/figures.md). */
static const struct {
    int step;
    Point stone;
} even_starts[] = {{1, {2, 2}}, {12, {5, 1}}, {13, {6, 1}}, {14, {5, 1}}};

static bool even_start(Rules *rules, int level, Side first, Error *error) {
    if (rules->columns != USUAL_SIZE || rules->rows != USUAL_SIZE ||
        rules->variant[LINE] != USUAL_LINE)
        return fail(error, "Even starts have been measured only for five in a row at size %d.",
                    USUAL_SIZE);
    int row = COUNT_OF(even_starts) - 1;
    while (even_starts[row].step > 1 + step_of(players_of(rules), level))
        row--;
    rules_clear_start(rules, rules->places);
    rules->start[square_at(rules, even_starts[row].stone)] = (uint8_t)other_side(first);
    return true;
}

const Boards gomoku_boards = {
    .options = (const OptionInfo[]){{"size", "N",
                                     "the board, from 5 to 20: one number, or two as in 12x9"},
                                    {"line", "N", "how many in a row win: 4, 5 or 6"},
                                    {"exact", "yes|no", "with yes, a longer line does not win"},
                                    {0}},
    .configure = configure,
    .check = check,
    .write_settings = write_settings,
    .offer_boards = offer_boards,
    .spaced_values = true,
    .keeps_options_to_itself = true,
    .even_start = even_start,
};
