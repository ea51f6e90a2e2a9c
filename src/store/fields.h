/* The two shapes of stored text: "name: value" lines, and sections under "=== KEY" lines. */
#pragma once

#include "play/library.h"
#include "record/lines.h"

/* Starts with only its text. Any fault sets `faulty`, so a reader checks once, at the end. */
typedef struct {
    const char *text;
    Lines lines;
    const char *rest; /* of the latest field, after the numbers taken from it */
    bool faulty;
} Fields;

/* The value as `simplify` leaves it, or empty if there is none. It lasts until the next call. */
const char *field(Fields *fields, const char *name);

/* The same, but as it is written. */
const char *exact_field(Fields *fields, const char *name);

/* These take the next number of the latest field. */
uint64_t next_number(Fields *fields, uint64_t most);
int next_int(Fields *fields, int most);

/* These take the first number of a field. */
int number_field(Fields *fields, const char *name, int most);
uint64_t seed_field(Fields *fields, const char *name);

/* Six numbers: the rows of Score.games. */
Score score_field(Fields *fields, const char *name);

/* Fails unless the field has exactly this version. */
bool check_format(Fields *fields, const char *name, int version, Error *error);

/* Frees the buffers. Returns `succeeded`, unless a field was faulty or memory ran out. */
bool fields_close(Fields *fields, bool succeeded, Error *error);

/* Starts a section. A record never has a line that could be taken for the heading. */
void add_section(Text *text, const char *key);

/* Steps `at` past the next section, and replaces `body` with its text. False if there is none. */
bool next_section(const char **at, ShortString *key, Text *body);
