/* Reads the main line of an SGF game with GM[4]. Its points are two letters, from the top left. */
#include <string.h>

#include "core/unicode.h"
#include "record/foreign.h"
#include "record/reader.h"

static const char spaces[] = " \t\n";
static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/* Steps through each value of each property. */
typedef struct {
    const char *at;
    int line;
    ShortString name;
    ShortString value; /* cut to fit */
} Cursor;

bool is_sgf(const char *text) {
    text += strspn(text, spaces);
    return *text == '(' && text[1 + strspn(text + 1, spaces)] == ';';
}

/* From an opening bracket to its closing one, or to the end of the text. */
static const char *end_of_value(const char *at) {
    for (; *at && *at != ']'; at++)
        at += *at == '\\' && at[1];
    return at;
}

const char *end_of_sgf(const char *text) {
    for (int depth = 0; *text; text += *text != '\0') {
        text = *text == '[' ? end_of_value(text) : text;
        depth += (*text == '(') - (*text == ')');
        if (*text == ')' && depth <= 0 && is_sgf(text + 1))
            return text + 1 + strspn(text + 1, spaces);
    }
    return text;
}

static void take_value(Cursor *cursor) {
    const char *end = end_of_value(cursor->at++);
    size_t length = 0;
    for (; cursor->at < end; cursor->at++) {
        cursor->at += *cursor->at == '\\' && cursor->at + 1 < end;
        cursor->line += *cursor->at == '\n';
        if (length + 1 < sizeof cursor->value.chars)
            cursor->value.chars[length++] = *cursor->at;
    }
    cursor->value.chars[length] = '\0';
}

/* The main line takes the first of each set of variations, so it ends at the first ")". False
 * there, and at anything that is not SGF. */
static bool next_value(Cursor *cursor) {
    while (*cursor->at && *cursor->at != '[') {
        size_t length = strspn(cursor->at, letters);
        if (length > 0)
            cursor->name = short_from(cursor->at, length);
        else if (!strchr("(; \t\n", *cursor->at))
            return false;
        cursor->line += *cursor->at == '\n';
        cursor->at += length ? length : 1;
    }
    if (*cursor->at)
        take_value(cursor);
    return *cursor->at && *cursor->at++;
}

/* The usual value if the property is absent. */
static Cursor find_property(const char *text, const char *name, const char *usual) {
    for (Cursor cursor = {text, .line = 1}; next_value(&cursor);)
        if (same(cursor.name.chars, name))
            return cursor;
    return (Cursor){.line = 1, .value = short_printf("%s", usual)};
}

static bool check_whole(const char *text, Warnings *warnings, Error *error) {
    Cursor cursor = {text, .line = 1};
    while (next_value(&cursor))
        continue;
    if (*cursor.at == ')' && cursor.at[1 + strspn(cursor.at + 1, spaces)] == '(')
        add_warning(warnings, cursor.line, "Only the main line was read, and no variation.");
    if (*cursor.at == ')')
        return true;
    error_set(error, *cursor.at ? "Cannot read %s as SGF." : "The SGF game is cut short.",
              quoted(cursor.at).chars);
    return fail_at_line(error, cursor.line);
}

static bool read_board(const char *text, Record *record, Error *error) {
    Cursor kind = find_property(text, "GM", "1");
    Cursor size = find_property(text, "SZ", "15");
    Cursor rule = find_property(text, "RU", "");
    if (!same(kind.value.chars, "4")) {
        error_set(error, "That SGF file is of %s, since it lacks GM[4]. Only Gomoku can be read.",
                  same(kind.value.chars, "1") ? "Go" : "another game");
        return fail_at_line(error, kind.line);
    }
    simplify(size.value.chars);
    if (strchr(size.value.chars, ':'))
        *strchr(size.value.chars, ':') = 'x';
    return (begin_foreign_record(size.value.chars, record, error) ||
            fail_at_line(error, size.line)) &&
           (apply_foreign_rule(rule.value.chars, &record->rules, error) ||
            fail_at_line(error, rule.line));
}

static bool scan_sgf_point(const char *at, const Rules *rules, Point *point) {
    if (!is_letter(at[0]) || !is_letter(at[1]))
        return false;
    *point = (Point){at[0] - 'a', rules->rows - 1 - (at[1] - 'a')};
    return is_on_grid(rules, *point);
}

/* One point, or two corners as in "aa:cd". */
static bool add_stones(const char *value, Side side, Rules *rules) {
    Point from;
    Point to;
    bool corners = strlen(value) == sizeof "aa:cd" - 1 && value[2] == ':';
    if (!scan_sgf_point(value, rules, &from) || (!corners && value[2]) ||
        !scan_sgf_point(corners ? value + 3 : value, rules, &to) || to.row > from.row ||
        to.column < from.column)
        return false;
    for (int row = to.row; row <= from.row; row++)
        for (int column = from.column; column <= to.column; column++)
            rules->start[row * rules->columns + column] = (uint8_t)side;
    return true;
}

static bool read_property(const Cursor *cursor, Record *record, MoveList *list, Error *error) {
    const char *name = cursor->name.chars;
    const char *value = cursor->value.chars;
    WrittenMove move = {.typed.count = 1, .line = cursor->line, .label = strchr(name, 'W') != NULL};
    bool read = true;
    if (same(name, "AE") || (is_listed("AB AW", name) && list->count > 0))
        return fail(error, "Stones can be set up only before the first move, and never removed.");
    if (is_listed("AB AW", name)) {
        read = add_stones(value, move.label, &record->rules);
    } else if (is_listed("B W", name)) {
        read = scan_sgf_point(value, &record->rules, move.typed.points) && !value[2];
        record->history.first = list->count ? record->history.first : move.label;
        if (list->count < COUNT_OF(list->moves))
            list->moves[list->count++] = move;
    } else if (same(name, "PL") && list->count == 0) {
        record->history.first = same(value, "W");
    }
    return read ||
           fail(error, *value ? "%s is not a point of this board." : "Gomoku has no passing.",
                quoted(value).chars);
}

bool read_sgf(const char *text, Record *record, Warnings *warnings, Error *error) {
    MoveList list = {.count = 0};
    *record = (Record){.resigned = NOBODY};
    if (!check_whole(text, warnings, error) || !read_board(text, record, error))
        return false;
    for (Cursor cursor = {text, .line = 1}; next_value(&cursor);)
        if (!read_property(&cursor, record, &list, error))
            return fail_at_line(error, cursor.line);
    if (!rules_check(&record->rules, error))
        return fail_at_line(error, 1);
    if (!move_list_play(&list, record, error))
        return false;
    ShortString result = find_property(text, "RE", "").value;
    if (is_listed("B+R W+R B+Resign W+Resign", result.chars) &&
        record_position(record, list.count).outcome == ONGOING)
        record->resigned = *result.chars == 'B';
    bool named = record_name_player(record, 0, find_property(text, "PB", "").value.chars, error) &&
                 record_name_player(record, 1, find_property(text, "PW", "").value.chars, error);
    if (!named)
        record_free(record);
    return named;
}
