#include "record/script.h"

#include <string.h>

static const char fillers[] =
    "turn move moves ply play plays played then and i am pm my your go is";

static const char *skip_marks(const char *at) {
    /* '~' is any character that is not known, and before a digit it may have been a column. */
    while (*at && (strchr(" -.,;:!?()>_|*+/", *at) || (*at == '~' && !is_digit(at[1]))))
        at++;
    return at;
}

/* A number that stands alone may number a turn. One in a time, a date or a result does not. */
static void scan_digits(const char **at, bool first_in_line, Written *next) {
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

static bool scan_filler(const char **at) {
    size_t length = strspn(*at, "abcdefghijklmnopqrstuvwxyz");
    if (!is_listed(fillers, short_printf("%.*s", (int)length, *at).chars))
        return false;
    *at += length;
    return true;
}

/* A line of a mail may break between the two dots of a move. */
static bool finish_broken_move(Script *script, const Rules *rules, const char **at) {
    TypedMove *last = script->count > 0 ? &script->moves[script->count - 1].typed : NULL;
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

Scan script_scan(Script *script, const Cast *cast, const Label *label, int line) {
    Scan scan = {0};
    Written next = {.line = line, .number = label->number, .label = label->side};
    const char *at = label->rest;
    bool first = label->present || !finish_broken_move(script, cast->rules, &at);
    for (int unused; *(at = skip_marks(at));) {
        const char *start = at;
        Side player;
        if (is_digit(*at)) {
            scan_digits(&at, first, &next);
        } else if (scan_side(cast, &at, &next.label)) {
            scan.worded = true;
        } else if (scan_move(cast->rules, &at, &next.typed)) {
            if (script->count < COUNT_OF(script->moves))
                script->moves[script->count++] = next;
            scan.moves++;
            next.number = NO_NUMBER;
            /* A side before the colon speaks for the whole line, until another is named. */
            next.label = next.label == label->side ? next.label : NOBODY;
        } else if (scan_player(cast, &at, &player)) {
            next.label = player;
            scan.worded = true;
        } else if (scan_filler(&at)) {
            scan.worded = true;
            continue;
        } else if (!scan_number(&at, &unused) && !scan_joiner(&at)) {
            scan.unreadable = start;
            break;
        }
        first = false;
    }
    /* One player may well report the moves of both. */
    if (scan.moves == 1) {
        Written *only = &script->moves[script->count - 1];
        only->label = only->label == NOBODY ? label->player : only->label;
        only->speaker = label->number == NO_NUMBER ? hash_of_speaker(label->speaker.chars) : 0;
    }
    return scan;
}

/* Whether every move has one of two labels, which are then the two players. */
static bool has_two_speakers(const Script *script) {
    uint32_t second = 0;
    for (int i = 0; i < script->count; i++) {
        uint32_t speaker = script->moves[i].speaker;
        if (speaker != script->moves[0].speaker && !second)
            second = speaker;
        if (!speaker || (speaker != script->moves[0].speaker && speaker != second))
            return false;
    }
    return second;
}

static bool check_label(const Rules *rules, const Written *move, int number, Side mover,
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

static bool play_written(const Written *written, Record *record, Position *position, Error *error) {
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

bool script_play(const Script *script, Record *record, Error *error) {
    Position position = position_start(&record->rules, record->history.first);
    bool taking_turns = has_two_speakers(script);
    for (const Written *move = script->moves; move < script->moves + script->count; move++) {
        if (taking_turns && move > script->moves && move->speaker == move[-1].speaker)
            error_set(error, "The same player made the move on line %d. Is one missing between?",
                      script->lines_before + move[-1].line);
        else if (play_written(move, record, &position, error))
            continue;
        return fail_at_line(error, move->line);
    }
    return true;
}
