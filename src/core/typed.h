/* Reads what people type or dictate. The page, the terminal, records and links all come here. */
#pragma once

#include "core/error.h"

enum { MAX_LINE = 4096 };

/* A column and a row, both from 0, with a1 at the bottom left. */
typedef struct {
    int column;
    int row;
} Point;

/* Rewrites UTF-8 in place as plain lower-case ASCII: look-alike letters, dashes and spaces
 * become the ordinary ones, quotation marks go, spaces are single and trimmed, and any other
 * character becomes '~', which nothing accepts. */
void simplify(char *chars);

/* Copies a line and simplifies the copy. Fails if the line is over the limit. */
bool simplify_line(const char *line, char simple[MAX_LINE + 1], Error *error);

/* Adds a list of any length, simplified. Its line ends become "; " and its tabs commas, since
 * simplifying would lose them. A list with line ends loses its # comments. */
void text_add_list(Text *list, const char *lines);

/* The functions below take simplified text. */

static inline bool is_letter(char character) {
    return character >= 'a' && character <= 'z';
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* Whether a space-separated list has this word. */
bool is_listed(const char *list, const char *word);

/* Takes the characters up to the next space, and steps past that space. */
ShortString next_word(const char **at);

/* Dictation ends a line, or a word that it takes for a clause, with punctuation. */
void drop_final_punctuation(char *chars);

/* Like next_word, without such punctuation. */
ShortString first_word(const char **at);

/* Each of these reads one item and steps past it, or returns false and stays where it was.
 * Spaces and punctuation before the item are passed over. */
bool scan_column(const char **at, int *column);    /* "c", "charlie", "see" */
bool scan_number(const char **at, int *number);    /* "21", "twenty one"; huge ones are capped */
bool scan_point(const char **at, Point *point);    /* "c3", "charlie three" */
bool scan_joiner(const char **at);                 /* "to", "dash", or a "2" before a point */
bool scan_direction(const char **at, Point *step); /* "up", "left" */
bool scan_lead_in(const char **at);                /* "move", "from": a word said around a move */

/* True if only spaces and punctuation remain. */
bool at_end(const char *at);

/* "charlie" for column 2. */
const char *column_word(int column);
