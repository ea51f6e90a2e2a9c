/* Reads a line that is nothing but moves, such as "4453", "1. 4 4 2. 5 3", "ddec" or "h8h7". */
#include <string.h>

#include "core/options.h"
#include "core/registry.h"
#include "record/bare.h"
#include "record/reader.h"

static const char digits[] = "0123456789";
static const char gaps[] = " ,;|>*";

/* "3." or "3)" numbers a turn, unless it is the last of several words, and so ends a sentence. */
static bool scan_turn(const char **at, bool first, int *number) {
    size_t length = strspn(*at, digits);
    const char *mark = *at + length;
    if (length == 0 || length > 2 || !*mark || !strchr(".)", *mark) || (!first && at_end(mark)))
        return false;
    scan_number(at, number);
    ++*at;
    return true;
}

/* One digit is a move, unless the board has columns that need two. */
static bool scan_digit(const Rules *rules, const char **at, int *column) {
    int number;
    if (!is_digit(**at))
        return false;
    if (has_wide_numbers(rules))
        scan_number(at, &number);
    else
        number = *(*at)++ - '0';
    *column = column_numbered(number);
    return true;
}

static bool scan_letter(const Rules *rules, const char **at, int *column) {
    if (!is_letter(**at) || **at - 'a' >= rules->columns)
        return false;
    *column = *(*at)++ - 'a';
    return true;
}

static bool scan_all(MoveList *list, const Rules *rules, const char *at, WrittenMove next,
                     bool (*scan)(const Rules *, const char **, int *)) {
    int before = list->count;
    for (bool numbered = false; !at_end(at += strspn(at, gaps));) {
        next.typed = (TypedMove){{{0, EVERY}}, 1};
        if (is_result(at)) {
            at += strcspn(at, gaps);
        } else if (!numbered && scan_turn(&at, list->count == before, &next.number)) {
            numbered = true;
        } else if (scan(rules, &at, &next.typed.points[0].column)) {
            if (list->count < COUNT_OF(list->moves))
                list->moves[list->count++] = next;
            next.number = NO_NUMBER;
            numbered = false;
        } else {
            list->count = before;
            break;
        }
    }
    return list->count > before;
}

bool move_list_scan_columns(MoveList *list, const Rules *rules, const Label *label, bool letters,
                            int line) {
    WrittenMove first = {.line = line, .number = label->number, .label = label->side};
    return naming_of(rules)->has_column_moves &&
           (scan_all(list, rules, label->rest, first, scan_digit) ||
            (letters && scan_all(list, rules, label->rest, first, scan_letter)));
}

/* One point alone is a move, and with spaces between them, points could be any game's. */
static void scan_run(const char *at, MoveList *list) {
    while (is_letter(at[0]) && is_digit(at[1]) && list->count < COUNT_OF(list->moves)) {
        WrittenMove *move = &list->moves[list->count++];
        *move = (WrittenMove){.typed.count = 1, .label = NOBODY};
        scan_point(&at, move->typed.points);
    }
    if (*at || list->count < 2)
        list->count = 0;
}

static void scan_bare(const Rules *rules, const char *simple, MoveList *list) {
    *list = (MoveList){.count = 0};
    if (notation_of(rules)->runs_together)
        scan_run(simple, list);
    else
        move_list_scan_columns(list, rules, &(Label){simple, .side = NOBODY, .number = NO_NUMBER},
                               true, 0);
}

int count_bare_moves(const Rules *rules, const char *simple) {
    MoveList list;
    scan_bare(rules, simple, &list);
    return list.count;
}

bool play_bare_moves(const char *simple, Record *record, Error *error) {
    MoveList list;
    scan_bare(&record->rules, simple, &list);
    return move_list_play(&list, record, error);
}

const Game *game_of_bare_moves(const char *text) {
    char simple[MAX_LINE + 1];
    Error unused;
    text += strspn(text, " \t\n");
    const char *rest = after_line(text);
    if (rest[strspn(rest, " \t\n")] || !simplify_line(text, simple, &unused))
        return NULL;
    for (int i = 0; game_at(i); i++) {
        const Notation *notation = game_at(i)->mechanics->notation;
        if (!notation->naming->has_column_moves && !notation->runs_together)
            continue;
        Rules rules = rules_preset(game_at(i));
        if (count_bare_moves(&rules, simple) > 0)
            return game_at(i);
    }
    return NULL;
}
