/* What the files of the record parser share. It is private to this folder. */
#pragma once

#include "core/notation.h"
#include "record/lines.h"
#include "record/record.h"

enum { MOST_HEADERS = 16 };

/* A header that the reader knows, and the lines that held it. */
typedef struct {
    ShortString name;
    int first_line; /* 0 if it is absent */
    int last_line;
} HeaderSpan;

typedef struct {
    const char *text;
    Lines lines;
    Text whole; /* the current line, simplified and without its comment */
    const char *comment;
    Text value; /* of a header that is nearly a known one */
    Record *record;
    /* A file that starts with "format:" may be one that we wrote, with unknown headers that we
     * kept. So up to this line, its first blank one, header names must match exactly. */
    int exact_until;
    HeaderSpan headers[MOST_HEADERS];
    int header_count;
    int under_edges; /* an unindented line just under the edges, which may be more of them; or 0 */
    bool is_bare;    /* it is one line of moves, with no headers */
    Side resigned;
    Warnings *warnings;
    Error *error;
} Reader;

/* headers.c */

/* Reads all but the moves. A resignation is left in the reader. */
bool read_headers(Reader *reader);

/* Whether the current line is one that read_headers took. */
bool is_known_header(const Reader *reader);

/* Warns if the current line, an unknown header, may have been meant for a known one. */
void suggest_header(Reader *reader);

/* If there is a line `under_edges`, advises indenting it. Returns false. */
bool suggest_indent(const Reader *reader);

/* body.c */

/* Plays the moves, and keeps the other headers. */
bool read_body(Reader *reader);

/* reader.c */

/* Like lines_next, and also fills in `whole` and `comment`. */
bool reader_next(Reader *reader);

/* The rest take lines as they were written, and not simplified. */

/* How many lines from `next` on continue the line `header`: those indented under it. If the header
 * has no list of its own yet, unindented lines count too, up to a blank line or a header. */
int count_wrapped(const char *header, const char *next, bool awaits_list);

bool is_blank_line(const char *line);

/* Whether a line is not blank, a comment, a header or a numbered turn. */
bool is_plain_line(const char *line);

/* Simplified, and without its margin. */
ShortString start_of_line(const char *line);

bool ends_in_comma(const char *line);

/* Whether the plain lines from `next` on are followed by a gap and more moves, or by a header that
 * must come before the moves. */
bool comes_before_moves(const char *next);

/* spelling.c: headers in bold, in a table, under another name, or misspelt. */

/* Weakest first. */
typedef enum {
    UNLIKE,
    MENTIONS, /* its name has the known one in it, as in "class size" */
    MISSPELT,
    ALIKE,
} Likeness;

/* How like the header `known` a whole simplified line is. Unless it is UNLIKE, gives its value. */
Likeness likeness_to(const char *line, const char *known, Text *value);

/* labels.c: the labels, remarks and times around the moves of a simplified line. */

enum { NO_NUMBER = -1 };

/* The sides' players, simplified; empty where the record names none. */
typedef struct {
    const Rules *rules;
    ShortString names[2];
} PlayerNames;

/* What stands before a line's colon, such as "Ana", "Turn 3" or "[10:02] Red". */
typedef struct {
    const char *rest; /* the line after it; the whole line if there is none */
    bool present;
    Side side;   /* that it names, or NOBODY */
    Side player; /* the same, by a player's name */
    int number;  /* of the turn, or NO_NUMBER */
    bool timed;
    ShortString speaker; /* its words, without times */
} Label;

/* The first ':' or '=' that is not part of a time of day; or NULL. */
const char *find_colon(const char *line);

/* Blanks out whatever is in brackets, but for round ones if `keep_round`. */
void blank_remarks(char *line, bool keep_round);

bool has_time(const char *line, const char *end);

/* `timed` says whether a time stood in a remark that has been blanked out. */
Label read_label(const PlayerNames *players, const char *line, bool timed);

/* Steps past a side, or a player's name, that starts exactly here. */
bool scan_side(const PlayerNames *players, const char **at, Side *side);
bool scan_player(const PlayerNames *players, const char **at, Side *side);

/* The first word before `end` that is shaped like a move on this board, or NULL. Unless `whole`,
 * one dot of a line will do. */
const char *find_move(const Rules *rules, const char *line, const char *end, bool whole,
                      ShortString *word);

/* move_list.c: the moves as they were written, before any is played. */

typedef struct {
    TypedMove typed;
    int line;
    int number;       /* written just before it, or NO_NUMBER */
    bool bare_number; /* with no mark to say that it numbers a turn */
    Side label;       /* the side that it is said to be by, or NOBODY */
    uint32_t speaker; /* a hash of its line's label, if it is that line's only move; or 0 */
} WrittenMove;

/* Starts zeroed. It has room for one move too many, which is enough to report the error. */
typedef struct {
    WrittenMove moves[MAX_PLACES + 1];
    int count;
    int lines_before; /* as in Warnings */
} MoveList;

/* What a stretch of text turned out to hold. */
typedef struct {
    const char *unreadable; /* where reading stopped; NULL if it reached the end */
    int moves;
    bool worded; /* it has words besides any moves */
} Scan;

/* Adds the moves after a label, passing over numbers, sides, names, bullets and results. */
Scan move_list_scan(MoveList *list, const PlayerNames *players, const Label *label, int line);

/* Whether the text starts with a word such as "1-0". */
bool is_result(const char *at);

/* Checks the turn numbers, and puts the moves in their order. */
bool move_list_order(MoveList *list, const Rules *rules, Warnings *warnings, Error *error);

bool move_list_play(const MoveList *list, Record *record, Error *error);

/* bare.c: where a column alone is a move. */

/* Adds the moves after a label if they are only columns: all digits, or with `letters` all letters.
 * They may be run together. False if it added none. */
bool move_list_scan_columns(MoveList *list, const Rules *rules, const Label *label, bool letters,
                            int line);
