/* What the parts of the record reader share. */
#pragma once

#include "record/lines.h"
#include "record/record.h"

enum { MOST_HEADERS = 16 };

/* A header that the reader knows, and the lines that held it. */
typedef struct {
    ShortString name;
    int first_line; /* 0 if it is absent */
    int last_line;
} Found;

typedef struct {
    const char *text;
    Lines lines;
    Text whole; /* the current line, simplified and without its comment */
    const char *comment;
    Text value; /* of a header that is nearly a known one */
    Record *record;
    /* A file that starts with "format:" may be one that we wrote, with any header that any release
     * kept. So up to this line, its first blank one, no header is taken for anything else. */
    int sealed_until;
    Found found[MOST_HEADERS];
    int found_count;
    int under_edges; /* an unindented line that may be meant to go on with them; or 0 */
    Side resigned;
    Warnings *warnings;
    Error *error;
} Reader;

/* Like lines_next, and fills in `whole`. */
bool reader_next(Reader *reader);

/* headers.c */

/* Reads all but the moves. A resignation is left in the reader. */
bool read_headers(Reader *reader);

/* Whether the current line is one that read_headers took. */
bool is_known_header(const Reader *reader);

/* Warns if the current line, an unknown header, may have been meant for a known one. */
void suggest_header(Reader *reader);

/* Adds to an error that such a line may have caused. Returns false. */
bool suggest_indent(const Reader *reader);

/* body.c */

/* Plays the moves, and keeps the other headers. */
bool read_body(Reader *reader);

/* named_body.c: the same for a network. */
bool read_named_body(Reader *reader);
