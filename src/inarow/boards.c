/* The options of the square games: the starting layout and the winning shapes. */
#include <string.h>

#include "core/options.h"
#include "core/unicode.h"
#include "inarow/grid.h"
#include "inarow/inarow.h"

static const OptionInfo options[] = {
    {"board", "ROWS", "a square game's start, from the top: x.../..o./.o../...x"},
    {"line", "K", "how many in a row win a square game, or none"},
    {"patch", NULL, "a 2 by 2 block wins a square game too"},
    {0},
};

/* Indexed by owner. */
static const char marks[] = "xo.";

static bool read_board(Rules *rules, const char *board, Error *error) {
    size_t readable = strspn(board, "xo./");
    if (board[readable])
        return fail(error, "The board has an unknown mark, %s. Use x, o and . with / between rows.",
                    quoted(short_printf("%c", board[readable]).chars).chars);
    int columns = (int)strcspn(board, "/");
    int rows = 0;
    for (const char *row = board;; row++) {
        int length = (int)strcspn(row, "/");
        if (length != columns)
            return fail(error,
                        "The board is ragged: row %d from the top has %d square%s, and the first "
                        "has %d.",
                        rows + 1, length, plural(length), columns);
        rows++;
        row += length;
        if (!*row)
            break;
    }
    if (columns == 0)
        return fail(error, "The board has no squares. Write one like x.../..o./.o../...x.");
    if (columns > MAX_SIDE || rows > MAX_SIDE)
        return fail(error, "The board is too large: it is %d by %d, and the limit is %d by %d.",
                    columns, rows, MAX_SIDE, MAX_SIDE);
    rules->columns = columns;
    rules->rows = rows;
    rules_clear_start(rules, columns * rows);
    for (int square = 0; square < rules->places; square++) {
        char mark = board[(rows - 1 - square / columns) * (columns + 1) + square % columns];
        rules->start[square] = (uint8_t)(strchr(marks, mark) - marks);
    }
    return true;
}

static bool read_line(Rules *rules, const char *value, Error *error) {
    const char *rest = value;
    int line = 0;
    if (!same(value, "none") &&
        (*value == '-' || !scan_number(&rest, &line) || !at_end(rest) || line < 2))
        return fail(error, "The line must be a length from 2 to %d, or none, not %s.", MAX_SIDE,
                    quoted(value).chars);
    rules->variant[LINE] = line;
    return true;
}

static bool read_patch(Rules *rules, const char *value, Error *error) {
    static const char *const answers[] = {"no", "off", "false", "0", "yes", "on", "true", "1", ""};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        if (same(value, answers[i])) {
            rules->variant[PATCH] = i >= 4;
            return true;
        }
    }
    return fail(error, "The patch must be yes or no, not %s.", quoted(value).chars);
}

static bool configure(Rules *rules, const char *option, const char *value, Error *error) {
    if (same(option, "board"))
        return read_board(rules, value, error);
    return same(option, "line") ? read_line(rules, value, error) : read_patch(rules, value, error);
}

static int longest_line(const Rules *rules) {
    return rules->columns > rules->rows ? rules->columns : rules->rows;
}

static bool check(const Rules *rules, Error *error) {
    if (rules->variant[LINE] > longest_line(rules))
        return fail(error, "A line of %d cannot fit on a board of %d by %d. Set a shorter line.",
                    rules->variant[LINE], rules->columns, rules->rows);
    if (rules->variant[PATCH] && (rules->columns < 2 || rules->rows < 2))
        return fail(error, "A 2 by 2 patch cannot fit on a board of %d by %d.", rules->columns,
                    rules->rows);
    if (rules->variant[LINE] == 0 && !rules->variant[PATCH])
        return fail(error, "That leaves no winning shape. Keep a line or the patch.");
    return true;
}

ShortString inarow_board(const Rules *rules) {
    ShortString board = {""};
    char *out = board.chars;
    for (int row = rules->rows - 1; row >= 0; row--) {
        for (int column = 0; column < rules->columns; column++)
            *out++ = marks[rules->start[row * rules->columns + column]];
        *out++ = row > 0 ? '/' : '\0';
    }
    return board;
}

static ShortString line_option(int line) {
    return line ? short_printf("%d", line) : short_printf("none");
}

static void write_settings(const Rules *rules, WriteHeader *write, Text *text) {
    Rules preset = rules_preset(rules->game);
    ShortString board = inarow_board(rules);
    if (!same(board.chars, inarow_board(&preset).chars))
        write(text, "board", board.chars, true, true);
    if (rules->variant[LINE] != preset.variant[LINE])
        write(text, "line", line_option(rules->variant[LINE]).chars, true, true);
    if (rules->variant[PATCH] != preset.variant[PATCH])
        write(text, "patch", rules->variant[PATCH] ? "yes" : "no", true, true);
}

/* An empty board of another size, with the line cut down to fit it. */
static void offer_size(const Rules *rules, int columns, int rows, OfferBoard *offer,
                       void *context) {
    Rules empty = {.columns = columns, .rows = rows};
    rules_clear_start(&empty, columns * rows);
    int line =
        rules->variant[LINE] < longest_line(&empty) ? rules->variant[LINE] : longest_line(&empty);
    offer(context, (BoardChoice){"Board size", short_printf("%d by %d", columns, rows),
                                 short_printf("board %s line %s", inarow_board(&empty).chars,
                                              line_option(line).chars),
                                 .current = columns == rules->columns && rows == rules->rows});
}

static void offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context) {
    if (!editing)
        return;
    for (int columns = 1; columns <= MAX_SIDE; columns++)
        for (int rows = 1; rows <= MAX_SIDE; rows++)
            if ((columns > 1 && rows > 1) || (columns == rules->columns && rows == rules->rows))
                offer_size(rules, columns, rows, offer, context);
    for (int line = 2; line <= longest_line(rules); line++)
        offer(context, (BoardChoice){"Winning line", short_printf("%d in a row", line),
                                     short_printf("line %d", line),
                                     .current = line == rules->variant[LINE]});
    offer(context,
          (BoardChoice){
              "Winning line", {"None"}, {"line none"}, .current = rules->variant[LINE] == 0});
    offer(
        context,
        (BoardChoice){"2 by 2 block", {"No win"}, {"patch no"}, .current = !rules->variant[PATCH]});
    offer(context,
          (BoardChoice){"2 by 2 block", {"Wins"}, {"patch yes"}, .current = rules->variant[PATCH]});
}

const Boards inarow_boards = {
    .options = options,
    .configure = configure,
    .check = check,
    .write_settings = write_settings,
    .offer_boards = offer_boards,
    .has_layouts = true,
};
