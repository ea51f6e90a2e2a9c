/* Reads Piskvork's .psq: a line with the size, a line "x,y,milliseconds" for each move, counted
 * from 1 at the top left, and then the players and, from Gomocup, the league. */
#include <string.h>

#include "core/unicode.h"
#include "record/foreign.h"
#include "record/reader.h"

static const char heading[] = "Piskvorky ";
static const char digits[] = "0123456789";

bool is_psq(const char *text) {
    return starts_with(text + strspn(text, " \t\n"), heading);
}

static bool scan_stone(const char *at, const Rules *rules, Point *point) {
    int xy[2];
    if (!scan_numbers(&at, 2, xy))
        return false;
    *point = (Point){xy[0] - 1, rules->rows - xy[1]};
    return !*at || (*at == ',' && !at[1 + strspn(at + 1, "-0123456789,")]);
}

/* Only a league's name, as in "1,Standard15_2", tells the rule. */
static bool read_league(const char *line, Rules *rules, Error *error) {
    const char *name = line + strspn(line, digits);
    if (name == line || *name++ != ',')
        return true;
    if (!is_letter(*name))
        return fail(error, "Cannot read %s as a move.", quoted(line).chars);
    ShortString rule = short_from(name, strspn(name, "abcdefghijklmnopqrstuvwxyz"));
    return !is_listed("standard renju caro", rule.chars) ||
           apply_foreign_rule(rule.chars, rules, error);
}

bool read_psq(const char *text, Record *record, Error *error) {
    MoveList list = {.count = 0};
    int number = 1;
    for (; strchr(" \t\n", *text); text++)
        number += *text == '\n';
    const char *size = text + strlen(heading);
    if (!begin_foreign_record(short_from(size, strcspn(size, ",\n")).chars, record, error))
        return fail_at_line(error, number);
    for (int trailer = 0; *(text = after_line(text));) {
        ShortString line = short_from(text, strcspn(text, "\n"));
        simplify(line.chars);
        WrittenMove move = {.typed.count = 1, .line = ++number, .label = NOBODY};
        Point *point = move.typed.points;
        if (!scan_stone(line.chars, &record->rules, point)) {
            trailer = trailer || !*line.chars ? trailer : number;
            if (!read_league(line.chars, &record->rules, error))
                return fail_at_line(error, number);
        } else if (trailer) {
            error_set(error, "That line is not a move, but more moves follow it.");
            return fail_at_line(error, trailer);
        } else if (!is_on_grid(&record->rules, *point)) {
            error_set(error, "%s is off the board, which is %s.", quoted(line.chars).chars,
                      board_measure(&record->rules).chars);
            return fail_at_line(error, number);
        } else if (list.count < COUNT_OF(list.moves)) {
            list.moves[list.count++] = move;
        }
    }
    return move_list_play(&list, record, error);
}
