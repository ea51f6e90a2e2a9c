/* Decides what each line that is not a known header is: moves, another header, or prose.
 * docs/formats.md gives the rule. */
#include <string.h>

#include "core/unicode.h"
#include "record/reader.h"

/* The lines are read again, by a looser rule, only if the previous pass found no move at all. */
typedef enum {
    PLAINLY,
    BY_ANY_LABEL, /* "Ana: b2" holds a move, though nothing says that Ana is a player */
    IN_BRACKETS,  /* round brackets hold moves, and not remarks */
} Pass;

/* Labels that name a place or a remark, and never a player. */
static const char never_players[] = "room table seat desk class group site venue event opening "
                                    "setup note notes comment best better hint subject";

static const char farewells[] = "cheers thanks regards best kind bye yours sent";

typedef struct {
    Reader *reader;
    PlayerNames players;
    MoveList list;
    Pass pass;
    int header_line;  /* a labelled line that turned out to be a header; or 0 */
    int unclaimed;    /* moves after labels that were taken for headers */
    bool bracketed;   /* a remark has held a move */
    bool is_saved;    /* we wrote these headers, so "x: b2" among them names a player */
    bool past_title;  /* text before the first known header is a title */
    bool signed_off;  /* text after "--" is a signature */
    bool labelled;    /* a move has come after its side's name, so all such lines hold moves */
    bool was_quoted;  /* the latest line of moves began with ">" */
    bool quoting;     /* a mail's "... wrote:" has followed some moves */
    Side heading;     /* the side of a table's first column, or NOBODY */
    int hidden_lines; /* lines whose only moves are in a comment or a remark */
    int hidden_line;  /* the first of them */
    int carried_turn; /* from a line that has only "Turn 3:" */
} Body;

static Side side_named(const Rules *rules, const char *name) {
    Side side = NOBODY;
    Error unused;
    return name && read_side(rules, name, &side, &unused) ? side : NOBODY;
}

static const char *after_numbers(const char *at) {
    for (int number; scan_number(&at, &number);) {
    }
    return at;
}

/* "Moves: c3-c4" and "Red: c3-c4" hold moves wherever they stand. "Red: Alex" is a header. */
static bool announces_moves(const Body *body) {
    const Lines *lines = &body->reader->lines;
    const char *rest = after_numbers(lines->value);
    Point point;
    if (!lines->name)
        return false;
    if (same(lines->name, "moves")) /* a bare number is a count, unless it is too long for one */
        return !*lines->value || !at_end(rest) ||
               (naming_of(body->players.rules)->has_column_moves && strlen(lines->value) > 2);
    if (side_named(body->players.rules, lines->name) != NOBODY)
        return body->labelled || scan_point(&rest, &point);
    return starts_with(lines->name, "move") && scan_point(&rest, &point);
}

static void warn_of_moves(Body *body) {
    Reader *reader = body->reader;
    const char *line = text_chars(&reader->whole);
    const char *end = line + strlen(line);
    const char *colon = find_colon(line);
    ShortString word;
    ShortString words = {""};
    /* A label such as "P1" may look like a dot. */
    for (const char *at = line; (at = find_move(body->players.rules, at, end, false, &word));
         at += strlen(word.chars))
        if (!colon || at > colon || find_move(body->players.rules, at, at + 1, true, &word))
            words = short_printf("%s%s%s", words.chars, words.chars[0] ? " " : "", word.chars);
    if (words.chars[0])
        add_warning(reader->warnings, reader->lines.number,
                    "Did not play %s, since %s was not taken for a line of moves.", words.chars,
                    quoted(text_chars(&reader->lines.raw)).chars);
}

static void keep_header(Body *body) {
    Reader *reader = body->reader;
    const char *name = reader->lines.name;
    text_add_printable(&reader->record->notes, text_chars(&reader->lines.raw));
    text_add(&reader->record->notes, "\n");
    if (starts_with(name, "kept-") || starts_with(name, "seat-") ||
        (body->is_saved && reader->lines.number <= reader->exact_until &&
         side_named(body->players.rules, name) != NOBODY))
        return;
    warn_of_moves(body);
    suggest_header(reader);
    if (strstr(text_chars(&reader->lines.raw), "moves="))
        add_warning(reader->warnings, reader->lines.number,
                    "The link in that header was not opened.");
}

static void pass_over(Body *body, bool is_header) {
    if (is_header)
        keep_header(body);
    else
        warn_of_moves(body);
}

/* Whether the line begins with a move, as in "c3-c4: a fine start". */
static bool leads_with_move(const Body *body) {
    const char *line = text_chars(&body->reader->whole);
    const char *start = line + strspn(line, " -*+>|.)0123456789");
    ShortString unused;
    return *start && find_move(body->players.rules, start, start + 1, true, &unused);
}

static bool is_only_moves(const Body *body, const char *name) {
    ShortString unused;
    Point point;
    if (!find_move(body->players.rules, name, name + strlen(name), true, &unused))
        return false;
    for (name = after_numbers(name); scan_point(&name, &point); name = after_numbers(name))
        scan_joiner(&name);
    return at_end(name);
}

/* The headings of a table come before its first move. */
static bool is_table_heading(const Body *body) {
    const char *raw = text_chars(&body->reader->lines.raw);
    return body->list.count == 0 && !strpbrk(text_chars(&body->reader->whole), "0123456789") &&
           (strpbrk(raw, "|\t;") || (strchr(raw, ',') && !strstr(raw, ", ")));
}

static bool cannot_read(Body *body, const char *rest) {
    Reader *reader = body->reader;
    rest += strspn(rest, " ,;");
    error_set(reader->error, "Cannot read %s as a move. Start a comment with #.",
              quoted(next_word(&rest).chars).chars);
    return fail_at_line(reader->error, reader->lines.number);
}

/* Whether the moves after this label are the game's. */
static bool label_holds_moves(const Body *body, const Label *label) {
    if (!label->present || label->side != NOBODY || label->player != NOBODY ||
        label->number != NO_NUMBER || label->timed || announces_moves(body))
        return true;
    return body->pass == BY_ANY_LABEL && body->reader->lines.number != body->header_line &&
           !is_listed(never_players, label->speaker.chars);
}

/* Whether a line that could not be read as moves can only have been meant as moves. */
static bool is_meant_as_moves(const Body *body, const Label *label, bool is_header, bool begun) {
    const char *rest = label->rest;
    ShortString unused;
    const Lines *lines = &body->reader->lines;
    if (announces_moves(body))
        return true;
    /* "B2 class: Monday" can be a header, but only above the moves. "b2 :)" is never one. */
    if (is_header && leads_with_move(body))
        return begun || is_only_moves(body, lines->name) ||
               !strpbrk(lines->value, "abcdefghijklmnopqrstuvwxyz0123456789~");
    if (side_named(body->players.rules, lines->name) != NOBODY)
        return false;
    if (label->present && (label->side != NOBODY || label->number != NO_NUMBER))
        return find_move(body->players.rules, rest, rest + strlen(rest), false, &unused) ||
               (!is_header && body->past_title && !label->timed);
    return !is_header && body->past_title && !body->signed_off && !label->timed &&
           !is_table_heading(body);
}

/* Takes the remarks out of the line, and notes what it says of the lines that follow. */
static void prepare_line(Body *body) {
    const Reader *reader = body->reader;
    const Rules *rules = body->players.rules;
    char *line = reader->whole.chars;
    const char *end = line + reader->whole.length;
    ShortString word;
    bool had_move = find_move(rules, line, end, false, &word);
    blank_remarks(line, body->pass == IN_BRACKETS);
    bool bracketed = had_move && !find_move(rules, line, end, false, &word);
    body->bracketed |= bracketed;
    if ((bracketed || (!had_move && find_move(rules, reader->comment, strchr(reader->comment, '\0'),
                                              true, &word))) &&
        body->hidden_lines++ == 0)
        body->hidden_line = reader->lines.number;
    if (body->list.count + body->unclaimed > 0) {
        const char *rest = line;
        body->signed_off |= same(line, "--") ||
                            (!reader->lines.name && is_listed(farewells, first_word(&rest).chars));
        body->quoting |= strstr(line, "wrote:") != NULL;
    } else if (!had_move && !reader->lines.name) {
        const char *sides[2] = {NULL, NULL};
        for (const char *at = line; *at; at++) {
            const char *rest = at;
            Side side;
            if ((at == line || !is_letter(at[-1])) && scan_side(&body->players, &rest, &side))
                sides[side] = at;
        }
        if (sides[0] && sides[1] && (body->past_title || strpbrk(line, "|,;")))
            body->heading = sides[1] < sides[0];
    }
}

/* The list has just gained a line's moves, from `first` on. */
static bool accept_moves(Body *body, const Label *label, int first) {
    Reader *reader = body->reader;
    const Lines *lines = &reader->lines;
    WrittenMove *moves = body->list.moves;
    bool several = body->list.count - first > 1;
    if (body->quoting && first > 0 && *text_chars(&reader->whole) == '>' && !body->was_quoted) {
        error_set(reader->error, "These quoted moves follow newer ones. Put all the moves in the "
                                 "order that they were played, once each.");
        return fail_at_line(reader->error, lines->number);
    }
    if (first == 0 && several && moves[0].label == NOBODY)
        moves[0].label = body->heading;
    bool personal = label->present && label->side == NOBODY && !label->timed &&
                    label->number == NO_NUMBER && !announces_moves(body) &&
                    !strpbrk(label->speaker.chars, "0123456789");
    if (several && personal)
        add_warning(reader->warnings, lines->number,
                    "Its moves were played for each side in turn.");
    body->was_quoted = *text_chars(&reader->whole) == '>';
    body->labelled |= side_named(body->players.rules, lines->name) != NOBODY;
    body->carried_turn = NO_NUMBER;
    return true;
}

/* Any number or short name might pass for columns, so they count only where moves are expected. */
static bool scan_columns(Body *body, const Label *label) {
    const Lines *lines = &body->reader->lines;
    bool only_moves = !label->present || (lines->name && same(lines->name, "moves"));
    return body->past_title && !body->signed_off && label_holds_moves(body, label) &&
           move_list_scan_columns(&body->list, body->players.rules, label, only_moves,
                                  lines->number);
}

static bool read_line(Body *body) {
    Reader *reader = body->reader;
    const Lines *lines = &reader->lines;
    const char *line = text_chars(&reader->whole);
    const char *end = line + reader->whole.length;
    const char *colon = find_colon(line);
    bool is_header = lines->name && !announces_moves(body);
    bool timed = has_time(line, colon ? colon : end);
    body->is_saved |= lines->name && same(lines->name, "kept-format");
    if (lines->name && lines->number <= reader->exact_until && (is_header || body->is_saved) &&
        !is_only_moves(body, lines->name)) {
        keep_header(body);
        return true;
    }
    prepare_line(body);
    Label label = read_label(&body->players, line, timed);
    Label numbered = label;
    if (label.number == NO_NUMBER)
        numbered.number = body->carried_turn;
    int before = body->list.count;
    if (scan_columns(body, &numbered))
        return accept_moves(body, &label, before);
    Scan scan = move_list_scan(&body->list, &body->players, &numbered, lines->number);
    if (!scan.unreadable && scan.moves > 0 && label_holds_moves(body, &label))
        return accept_moves(body, &label, before);
    if (!scan.unreadable && scan.moves == 0 && label.number != NO_NUMBER) {
        body->carried_turn = label.number;
        return true;
    }
    if ((scan.unreadable || (scan.moves == 0 && scan.worded && (!label.present || !is_header))) &&
        is_meant_as_moves(body, &label, is_header, before > 0))
        return cannot_read(body, scan.unreadable ? scan.unreadable : label.rest);
    body->list.count = before;
    ShortString unused;
    if (!scan.unreadable &&
        (naming_of(body->players.rules)->has_column_moves
             ? before == 0
             : find_move(body->players.rules, label.rest, end, true, &unused) != NULL))
        body->unclaimed += scan.moves;
    else if (!scan.unreadable && scan.moves > 0 && before > 0 &&
             !find_move(body->players.rules, label.rest, end, false, &unused))
        add_warning(reader->warnings, lines->number, "Did not take %s for a line of moves.",
                    quoted(text_chars(&lines->raw)).chars);
    pass_over(body, is_header);
    return true;
}

static bool read_lines(Body *body, Pass pass, const Warnings *earlier) {
    Reader *reader = body->reader;
    text_truncate(&reader->record->notes, 0);
    text_truncate(&reader->warnings->text, earlier->text.length);
    reader->warnings->count = earlier->count;
    body->pass = pass;
    body->list.count = body->unclaimed = 0;
    body->carried_turn = NO_NUMBER;
    body->heading = NOBODY;
    body->hidden_lines = 0;
    body->past_title = reader->is_bare;
    body->signed_off = body->labelled = body->quoting = body->is_saved = false;
    for (lines_rewind(&reader->lines, reader->text); reader_next(reader);) {
        if (is_known_header(reader))
            body->past_title = true;
        else if (!read_line(body))
            return false;
    }
    return true;
}

/* In a chat between two people under the line "Lab: B2", that first label is not a player. */
static bool has_stray_first_label(const MoveList *list) {
    const WrittenMove *moves = list->moves;
    for (int i = 1; i < list->count; i++)
        if (moves[i].speaker == moves[0].speaker ||
            (i > 2 && moves[i].speaker != moves[i - 2].speaker))
            return false;
    return list->count > 3 || (list->count == 3 && moves[1].line > moves[0].line + 1);
}

static bool find_moves(Body *body) {
    Warnings earlier = *body->reader->warnings;
    if (!read_lines(body, PLAINLY, &earlier))
        return false;
    if (body->list.count == 0 && body->unclaimed >= 2) {
        if (!read_lines(body, BY_ANY_LABEL, &earlier))
            return false;
        if (has_stray_first_label(&body->list)) {
            body->header_line = body->list.moves[0].line;
            return read_lines(body, BY_ANY_LABEL, &earlier);
        }
    }
    return body->list.count > 0 || !body->bracketed || read_lines(body, IN_BRACKETS, &earlier) ||
           read_lines(body, PLAINLY, &earlier);
}

static void find_names(Body *body) {
    Lines *lines = &body->reader->lines;
    for (Side side = 0; side < 2; side++) {
        lines_rewind(lines, body->reader->text);
        ShortString unused;
        if (lines_find(lines, side_id(body->players.rules, side)) && !announces_moves(body) &&
            !find_move(body->players.rules, lines->value, strchr(lines->value, '\0'), false,
                       &unused))
            body->players.names[side] = short_printf("%s", lines->value);
    }
}

bool read_body(Reader *reader) {
    Record *record = reader->record;
    Body body = {reader, .players = {.rules = &record->rules}};
    body.list.lines_before = reader->warnings->lines_before;
    find_names(&body);
    bool found = find_moves(&body);
    if (found && body.list.count == 0 && body.hidden_lines > 1)
        add_warning(reader->warnings, body.hidden_line,
                    "No move was played: from here on they are all in comments or brackets.");
    if (found)
        return text_is_whole(&record->notes, reader->error) &&
               move_list_order(&body.list, &record->rules, reader->warnings, reader->error) &&
               move_list_play(&body.list, record, reader->error);
    /* If the unreadable line ends in half a move, playing it gives a more helpful error. */
    const WrittenMove *last = &body.list.moves[body.list.count > 0 ? body.list.count - 1 : 0];
    if (last->line == reader->error->line && last->typed.count == 1 &&
        notation_of(&record->rules)->points_per_move == 2)
        move_list_play(&body.list, record, reader->error);
    return false;
}
