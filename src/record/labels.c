/* Recognises what stands around the moves on a line: labels, remarks and times. */
#include <string.h>

#include "record/reader.h"

const char *find_colon(const char *line) {
    for (const char *at = line; (at = strpbrk(at, ":=")); at++)
        if (*at == '=' || at == line || !is_digit(at[-1]) || !is_digit(at[1]))
            return at;
    return NULL;
}

void blank_remarks(char *line, bool keep_round) {
    const char *openers = keep_round ? "[{" : "([{";
    for (char *start = line; (start = strpbrk(start, openers)); start++) {
        char closer = (char)(*start == '(' ? ')' : *start + 2);
        char *end = start + 1;
        for (int depth = 1; *end && (depth += (*end == *start) - (*end == closer)) > 0;)
            end++;
        if (!*end)
            return;
        memset(start, ' ', (size_t)(end + 1 - start));
        start = end;
    }
}

bool has_time(const char *line, const char *end) {
    for (const char *at = line; at < end; at++)
        if (is_digit(at[0]) && at[1] == ':' && is_digit(at[2]) && is_digit(at[3]))
            return true;
    return false;
}

static bool scan_exactly(const char **at, const char *word) {
    size_t length = strlen(word);
    if (length == 0 || !starts_with(*at, word) || is_letter((*at)[length]) ||
        is_digit((*at)[length]))
        return false;
    *at += length;
    return true;
}

bool scan_side(const PlayerNames *players, const char **at, Side *side) {
    for (Side each = 0; each < 2; each++) {
        if (scan_exactly(at, side_id(players->rules, each))) {
            *side = each;
            return true;
        }
    }
    return false;
}

bool scan_player(const PlayerNames *players, const char **at, Side *side) {
    /* The longer name first, in case the other is the start of it. */
    Side longer = strlen(players->names[1].chars) > strlen(players->names[0].chars);
    for (int turn = 0; turn < 2; turn++) {
        if (scan_exactly(at, players->names[longer ^ turn].chars)) {
            *side = same(players->names[0].chars, players->names[1].chars) ? NOBODY : longer ^ turn;
            return true;
        }
    }
    return false;
}

static bool starts_word(const char *line, const char *at) {
    return is_letter(*at) && (at == line || !is_letter(at[-1]));
}

const char *find_move(const Rules *rules, const char *line, const char *end, bool whole,
                      ShortString *word) {
    Frame frame = notation_of(rules)->frame(rules);
    for (const char *at = line; at < end; at++) {
        const char *rest = at;
        TypedMove typed;
        if (!starts_word(line, at) || !is_digit(at[1]) || !scan_move(rules, &rest, &typed) ||
            (whole && typed.count < notation_of(rules)->points_per_move))
            continue;
        Point point = typed.points[0];
        for (Side side = 0; side < 2; side++) {
            if (point.column < frame.grids[side].columns && point.row >= 0 &&
                point.row < frame.grids[side].rows) {
                *word = short_from(at, (size_t)(rest - at));
                return at;
            }
        }
    }
    return NULL;
}

/* "3." or "3" at the start, or the number after a word such as "turn". */
static int number_in(const char *line, const char *end) {
    const char *at = line + strspn(line, " -*+>|~_");
    bool worded = false;
    if (is_letter(*at)) {
        size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz");
        worded = is_listed("turn move ply", short_from(at, length).chars);
        at += length + strspn(at + length, " ");
        if (!worded)
            return NO_NUMBER;
    }
    int number;
    if (!is_digit(*at) || !scan_number(&at, &number))
        return NO_NUMBER;
    return at == end || (worded && *at != '-') ||
                   (strchr(".)|,", at[*at == ' ']) && !is_digit(at[1]))
               ? number
               : NO_NUMBER;
}

/* The mark after a name that is set off from a move, as in "Ana - b2" or "3 | Ana | b2". */
static const char *end_of_name(const Rules *rules, const char *line) {
    const char *start = line + strspn(line, " -*+>|.,)0123456789");
    const char *end = start + strspn(start, "@abcdefghijklmnopqrstuvwxyz");
    const char *move = end + strspn(end, " ->|,;");
    ShortString unused;
    bool set_off = *start == '@' || strcspn(end, "->|,;") < (size_t)(move - end);
    return end > start && move > end && set_off && *move &&
                   find_move(rules, move, move + 1, true, &unused)
               ? end
               : NULL;
}

/* Where a label ends: at a colon, after a chat's "<name>", or after a name. */
static const char *end_of_label(const Rules *rules, const char *line) {
    const char *colon = find_colon(line);
    const char *start = line + strspn(line, " 0123456789:/.-");
    if (colon)
        return colon;
    return *start == '<' ? strchr(start, '>') : end_of_name(rules, line);
}

Label read_label(const PlayerNames *players, const char *line, bool timed) {
    Label label = {.rest = line, .side = NOBODY, .player = NOBODY, .number = NO_NUMBER};
    const char *end = end_of_label(players->rules, line);
    ShortString unused;
    if (!end || find_move(players->rules, line, end, true, &unused))
        return label;
    label.present = true;
    label.number = number_in(line, end);
    label.timed = timed || has_time(line, end);
    /* "Turn 3: Ana: b2" has two. */
    const char *second = end + 1 + strspn(end + 1, " abcdefghijklmnopqrstuvwxyz~");
    if (*second == ':' && label.number != NO_NUMBER)
        end = second;
    label.rest = end + 1;
    size_t count = 0;
    int strangers = 0;
    for (const char *at = line; at < end; at++) {
        const char *rest = at;
        if (starts_word(line, at) && (scan_exactly(&rest, "am") || scan_exactly(&rest, "pm"))) {
            at++;
            continue;
        }
        if (starts_word(line, at) && !scan_side(players, &rest, &label.side) &&
            !scan_player(players, &rest, &label.player))
            strangers += !starts_with(at, "turn") && !starts_with(at, "move") &&
                         !starts_with(at, "play") && !starts_with(at, "ply");
        bool kept = is_letter(*at) || *at == '~' ||
                    (!label.timed && label.number == NO_NUMBER && is_digit(*at));
        if (kept && count + 1 < sizeof label.speaker.chars)
            label.speaker.chars[count++] = *at;
    }
    /* "Red team" and "Ana's room" only mention them. */
    if (strangers > 0 && !label.timed && label.number == NO_NUMBER)
        label.side = NOBODY;
    if (strangers > 0 && label.player != NOBODY &&
        !strchr(players->names[label.player].chars, ' ') && !label.timed)
        label.player = NOBODY;
    return label;
}
