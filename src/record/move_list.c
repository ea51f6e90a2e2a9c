/* Collects the moves as written, orders them by their turn numbers, and plays them. */
#include <stdlib.h>
#include <string.h>

#include "record/reader.h"

static const char fillers[] =
    "turn move moves ply play plays played then and i am pm my your go is";

static const char *skip_marks(const char *at) {
    /* '~' is any character that is not known, and before a digit it may have been a column. */
    while (*at && (strchr(" -.,;:!?()>_|*+/", *at) || (*at == '~' && !is_digit(at[1]))))
        at++;
    return at;
}

/* A number that stands alone may number a turn. One in a time, a date or a result does not. */
static void scan_digits(const char **at, bool first_in_line, WrittenMove *next) {
    const char *start = *at;
    int number;
    scan_number(at, &number);
    const char *end = *at;
    while (**at && strchr(":/-.", **at) && is_digit((*at)[1]))
        *at += 1 + strspn(*at + 1, "0123456789");
    bool marked = *end && strchr(".):", *end);
    if (*at == end && end > start && (marked || first_in_line) && next->number == NO_NUMBER) {
        next->number = number;
        next->bare_number = !marked;
    }
}

bool is_result(const char *at) {
    return is_listed("1-0 0-1 1/2-1/2", short_from(at, strcspn(at, " ,;|")).chars);
}

/* Whether the digits here might be a move, or the end of one that a line break has split, and so
 * cannot be passed over. */
static bool may_be_move(const Rules *rules, const char *at, bool first_in_line) {
    const char *end = at + strspn(at, "0123456789");
    if (notation_of(rules)->runs_together)
        return first_in_line && (!*end || is_letter(*end));
    bool marked = *end && strchr(".):", *end);
    bool is_turn = end - at <= 2 && (marked || (first_in_line && strchr(" |", *end)));
    return naming_of(rules)->has_column_moves && !is_result(at) &&
           (!is_turn || (*end == '.' && is_digit(end[1])));
}

static bool scan_filler(const char **at) {
    size_t length = strspn(*at, "abcdefghijklmnopqrstuvwxyz");
    if (!is_listed(fillers, short_from(*at, length).chars))
        return false;
    *at += length;
    return true;
}

/* A line of a mail may break between the two dots of a move. */
static bool finish_broken_move(MoveList *list, const Rules *rules, const char **at) {
    TypedMove *last = list->count > 0 ? &list->moves[list->count - 1].typed : NULL;
    const char *rest = *at;
    scan_joiner(&rest);
    if (!last || last->count == notation_of(rules)->points_per_move ||
        !scan_point(&rest, &last->points[1]))
        return false;
    last->count = 2;
    *at = rest;
    return true;
}

static uint32_t hash_of_speaker(const char *speaker) {
    uint32_t hash = 0;
    for (; *speaker; speaker++)
        hash = 31 * hash + (unsigned char)*speaker;
    return hash;
}

Scan move_list_scan(MoveList *list, const PlayerNames *players, const Label *label, int line) {
    Scan scan = {0};
    WrittenMove next = {.line = line, .number = label->number, .label = label->side};
    const char *at = label->rest;
    bool first = label->present || !finish_broken_move(list, players->rules, &at);
    for (int unused; *(at = skip_marks(at));) {
        const char *start = at;
        Side player;
        if (is_digit(*at) && may_be_move(players->rules, at, first)) {
            scan.unreadable = start;
            break;
        }
        if (is_digit(*at)) {
            scan_digits(&at, first, &next);
        } else if (scan_side(players, &at, &next.label)) {
            scan.worded = true;
        } else if (scan_move(players->rules, &at, &next.typed)) {
            if (list->count < COUNT_OF(list->moves))
                list->moves[list->count++] = next;
            scan.moves++;
            next.number = NO_NUMBER;
            /* A side before the colon speaks for the whole line, until another is named. */
            next.label = next.label == label->side ? next.label : NOBODY;
        } else if (scan_player(players, &at, &player)) {
            next.label = player;
            scan.worded = true;
        } else if (scan_filler(&at)) {
            scan.worded = true;
            continue;
        } else if (naming_of(players->rules)->has_column_moves ||
                   (!scan_number(&at, &unused) && !scan_joiner(&at))) {
            scan.unreadable = start;
            break;
        }
        first = false;
    }
    /* One player may well report the moves of both. */
    if (scan.moves == 1) {
        WrittenMove *only = &list->moves[list->count - 1];
        only->label = only->label == NOBODY ? label->player : only->label;
        only->speaker = label->number == NO_NUMBER ? hash_of_speaker(label->speaker.chars) : 0;
    }
    return scan;
}

/* Whether every move has one of two labels, which are then the two players. */
static bool has_two_speakers(const MoveList *list) {
    uint32_t second = 0;
    for (int i = 0; i < list->count; i++) {
        uint32_t speaker = list->moves[i].speaker;
        if (speaker != list->moves[0].speaker && !second)
            second = speaker;
        if (!speaker || (speaker != list->moves[0].speaker && speaker != second))
            return false;
    }
    return second;
}

static bool check_label(const Rules *rules, const WrittenMove *move, int number, Side mover,
                        Error *error) {
    if (move->label == NOBODY || move->label == mover)
        return true;
    error_set(error, "Move %d is %s's, but its line says %s.", number, side_name(rules, mover),
              side_name(rules, move->label));
    if (number == 1)
        error_add(error, "If %s started, add \"first: %s\".", side_name(rules, move->label),
                  side_id(rules, move->label));
    return false;
}

static bool play_written(const WrittenMove *written, Record *record, Position *position,
                         Error *error) {
    const Rules *rules = &record->rules;
    History *history = &record->history;
    Side mover = position->to_move;
    Move move;
    Error cause;
    if (!check_label(rules, written, history->count + 1, mover, error))
        return false;
    if (!locate_move(rules, position, &written->typed, (Perspective){.listener = mover}, &move,
                     &cause))
        return fail(error, "Move %d, by %s: %s", history->count + 1, side_name(rules, mover),
                    cause.message);
    history->moves[history->count++] = (uint16_t)move;
    position_play(rules, position, move);
    return true;
}

bool move_list_play(const MoveList *list, Record *record, Error *error) {
    Position position = position_start(&record->rules, record->history.first);
    bool taking_turns = has_two_speakers(list);
    for (const WrittenMove *move = list->moves; move < list->moves + list->count; move++) {
        if (taking_turns && move > list->moves && move->speaker == move[-1].speaker)
            error_set(error, "The same player made the move on line %d. Is one missing between?",
                      list->lines_before + move[-1].line);
        else if (play_written(move, record, &position, error))
            continue;
        return fail_at_line(error, move->line);
    }
    return true;
}

/* Turn numbers may count single moves or pairs, from 0 or 1, and may run down columns. */

/* A numbered move, and those after it that have no number. */
typedef struct {
    int number;
    int start; /* its first move, in the list as it was written */
    int length;
} Turn;

typedef struct {
    Turn turns[MAX_PLACES + 1];
    int count;
    int lead; /* moves before the first number */
} Numbering;

/* A number with no "." or ")" may be something else, such as seconds taken. Such numbers are turn
 * numbers only if the first two count up from the start. */
static bool bare_numbers_count(const MoveList *list) {
    int found[2];
    int count = 0;
    for (int i = 0; i < list->count && count < 2; i++)
        if (list->moves[i].number != NO_NUMBER)
            found[count++] = list->moves[i].number;
    return count == 2 && found[0] <= 1 && found[1] > found[0] && found[1] <= found[0] + 2;
}

static void find_turns(const MoveList *list, Numbering *numbering) {
    bool bare_too = bare_numbers_count(list);
    numbering->count = numbering->lead = 0;
    for (int i = 0; i < list->count; i++) {
        const WrittenMove *move = &list->moves[i];
        if (move->number != NO_NUMBER && (bare_too || !move->bare_number))
            numbering->turns[numbering->count++] = (Turn){move->number, i, 0};
        if (numbering->count > 0)
            numbering->turns[numbering->count - 1].length++;
        else
            numbering->lead++;
    }
}

/* How far the numbers follow one way of counting. */
typedef struct {
    int fitting;  /* turns, from the first */
    int expected; /* the number that the next should have had */
} Fit;

/* `skipped` is 1 where the first turn has only the second side's move. */
static Fit fit_of(const Numbering *numbering, int moves_each, int skipped, bool any_start) {
    int ply = numbering->lead + skipped;
    int base = numbering->turns[0].number - ply / moves_each;
    if (base > 1 && !any_start)
        base = 1;
    Fit fit = {0};
    for (; fit.fitting < numbering->count; ply += numbering->turns[fit.fitting++].length) {
        fit.expected = base + ply / moves_each;
        const Turn *turn = &numbering->turns[fit.fitting];
        /* Within a turn, a number can only be that turn's own, repeated. */
        bool mid_turn = fit.fitting > 0 && ply % moves_each != 0;
        if (turn->number != fit.expected || (mid_turn && turn->number != turn[-1].number))
            break;
    }
    return fit;
}

static Fit best_fit(const Numbering *numbering, bool any_start) {
    const int ways[][2] = {{2, 0}, {1, 0}, {2, 1}, {numbering->turns[0].length, 0}};
    Fit best = {.fitting = -1};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (ways[i][1] && numbering->turns[0].length != 1)
            continue;
        Fit fit = fit_of(numbering, ways[i][0], ways[i][1], any_start);
        best = fit.fitting > best.fitting ? fit : best;
    }
    return best;
}

static int compare_turns(const void *left, const void *right) {
    const Turn *one = left;
    const Turn *another = right;
    return one->number != another->number ? one->number - another->number
                                          : one->start - another->start;
}

static void rearrange(MoveList *list, const Numbering *numbering) {
    MoveList written = *list;
    list->count = numbering->lead;
    for (const Turn *turn = numbering->turns; turn < numbering->turns + numbering->count; turn++)
        for (int i = 0; i < turn->length; i++)
            list->moves[list->count++] = written.moves[turn->start + i];
}

static bool explain(const MoveList *list, const Numbering *numbering, Fit fit, Error *error) {
    const Turn *turn = &numbering->turns[fit.fitting];
    if (fit.fitting > 0 && (turn->number == turn[-1].number + 1 || turn->number <= fit.expected)) {
        turn--;
        error_set(error, "Turn %d has %d move%s, which does not fit the numbers around it.",
                  turn->number, turn->length, plural(turn->length));
    } else {
        error_set(error, "Turn %d is missing: the next number is %d.", fit.expected, turn->number);
    }
    return fail_at_line(error, list->moves[turn->start].line);
}

bool move_list_order(MoveList *list, const Rules *rules, Warnings *warnings, Error *error) {
    Numbering numbering;
    find_turns(list, &numbering);
    if (numbering.count == 0)
        return true;
    /* Pieces in the start may have been counted as moves. */
    Position start = position_start(rules, 0);
    bool any_start = count_owned(rules, &start, NOBODY) < rules->places;
    if (best_fit(&numbering, any_start).fitting == numbering.count)
        return true;
    Turn *turns = numbering.turns;
    qsort(turns, (size_t)numbering.count, sizeof *turns, compare_turns);
    Fit fit = best_fit(&numbering, any_start);
    if (fit.fitting == numbering.count) {
        rearrange(list, &numbering);
        return true;
    }
    /* Markdown lets every item of a list be 1. */
    if (turns[0].number == 1 && turns[numbering.count - 1].number == 1)
        return true;
    /* The number of a turn that has only one move may come again, on the next. */
    for (int i = 1; i < numbering.count; i++) {
        if (turns[i].number == turns[i - 1].number && i >= fit.fitting) {
            add_warning(warnings, list->moves[turns[i].start].line,
                        "The number %d comes again, so the moves were played in the order written.",
                        turns[i].number);
            return true;
        }
    }
    return explain(list, &numbering, fit, error);
}
