/* The size option, the boards in the New game dialog, and even starts. */
#include "core/notation.h"
#include "core/options.h"
#include "core/player.h"
#include "core/unicode.h"
#include "crossways/crossways.h"

static bool configure(Rules *rules, const char *option, const char *value, Error *error) {
    (void)option;
    Size size;
    if (!read_size(value, &size.columns, &size.rows) || size.columns < MIN_SIZE ||
        size.columns > MAX_SIZE || size.rows < MIN_SIZE || size.rows > MAX_SIZE)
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

static const struct {
    const char *label;
    Size change; /* from a square */
} handicaps[] = {
    {"Easier for Red", {1, 0}},
    {"Easier for Blue", {0, 1}},
    {"Easiest for Red", {2, -1}},
    {"Easiest for Blue", {-1, 2}},
};

static BoardChoice choice_of(const Rules *rules, Size size, ShortString label) {
    return (BoardChoice){"Size", label, short_printf("size %s", size_id(size).chars),
                         .current = size.columns == rules->columns && size.rows == rules->rows};
}

/* Handicap boards are offered around this size, which is near that of the current board. */
static int nearest_square(const Rules *rules) {
    int size = (rules->columns + rules->rows) / 2;
    return size <= MIN_SIZE ? MIN_SIZE + 1 : size > MAX_SIZE - 2 ? MAX_SIZE - 2 : size;
}

static void offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context) {
    (void)editing;
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        BoardChoice choice = choice_of(rules, (Size){size, size}, short_printf("%d", size));
        choice.rare = size != 3 && size != 5 && size != 7 && size != 11;
        offer(context, choice);
    }
    int square = nearest_square(rules);
    bool listed = rules->columns == rules->rows;
    for (int i = 0; i < COUNT_OF(handicaps); i++) {
        Size size = {square + handicaps[i].change.columns, square + handicaps[i].change.rows};
        BoardChoice choice = choice_of(
            rules, size, short_printf("%s: %d by %d", handicaps[i].label, size.columns, size.rows));
        listed |= choice.current;
        offer(context, choice);
    }
    if (!listed)
        offer(context, choice_of(rules, board_size(rules), board_measure(rules)));
}

enum { SURVEYED_SIZE = 5 };

/* Starts that are even when a level plays itself, found by `survey crossways` (docs/figures.md).
 * Each step of the ladder has a line for Red, who starts, and one for Blue. Red has one only where
 * no single line for Blue is even enough. */
static const char *const even_starts[][2] = {
    {"a2-b2", "b3-c3"}, /* 1, Easy */
    {NULL, "c1-c2"},    /* 2 */
    {NULL, "b2-b3"},    /* 3 */
    {"b2-c2", "b1-c1"}, /* 4 */
    {"d3-e3", "a2-b2"}, /* 5 */
    {"c3-d3", "a2-b2"}, /* 6, Medium */
    {NULL, "b1-b2"},    /* 7 */
    {NULL, "c3-d3"},    /* 8 */
    {NULL, "a1-b1"},    /* 9 */
    {NULL, "a2-b2"},    /* 10 */
    {NULL, "b1-b2"},    /* 11, Hard */
    {NULL, "a2-b2"},    /* 12 */
    {"d3-e3", "a3-b3"}, /* 13, Expert */
    {"b2-b3", "c2-d2"}, /* 14 */
};

/* Reflection in the diagonal exchanges the two sides' grids. */
static Move mirrored(Move crossing) {
    int width = 2 * SURVEYED_SIZE - 1;
    return (2 * crossing % width * width + 2 * crossing / width) / 2;
}

static bool even_start(Rules *rules, int level, Side first, Error *error) {
    int step = step_of(players_of(rules), level);
    if (rules->columns != SURVEYED_SIZE || rules->rows != SURVEYED_SIZE)
        return fail(error, "Even starts have been measured only at size %d. Choose size %d first.",
                    SURVEYED_SIZE, SURVEYED_SIZE);
    if (step >= COUNT_OF(even_starts))
        return fail(error, "Perfect has no even start: against itself, one side wins every game.");
    rules_clear_start(rules, rules->places);
    Position empty = position_start(rules, first);
    for (Side side = 0; side < 2; side++) {
        Move line;
        if (!even_starts[step][side])
            continue;
        if (!read_move(rules, &empty, even_starts[step][side], (Perspective){.listener = side},
                       &line, error))
            return false;
        rules->start[first == RED ? line : mirrored(line)] = (uint8_t)(side ^ first);
    }
    return true;
}

const Boards crossways_boards = {
    .options =
        (const OptionInfo[]){{"size", "N", "the board: one number, or columns and rows as in 6x5"},
                             {0}},
    .configure = configure,
    .write_settings = write_settings,
    .offer_boards = offer_boards,
    .spaced_values = true,
    .favoured = shorter_way,
    .even_start = even_start,
};
