/* The two shapes of stored text: "name: value" lines, and sections under "=== KEY" lines. */
#pragma once

#include "play/library.h"
#include "record/lines.h"

/* Any fault clears `valid`, so a reader checks once, at the end. */
typedef struct {
    const char *text;
    Lines lines;
    bool valid;
} Fields;

Fields fields_of(const char *text);

/* The value as `simplify` leaves it, or empty if there is none. It lasts until the next
 * call. */
const char *field(Fields *fields, const char *name);

/* The same, but as it is written. */
const char *exact_field(Fields *fields, const char *name);

/* Takes the next word as a number. */
uint64_t take_number(Fields *fields, const char **at, uint64_t most);
int number_field(Fields *fields, const char *name, int most);

/* Six numbers: the rows of Score.games. */
Score score_field(Fields *fields, const char *name);

/* Fails unless the field has exactly this version. */
bool check_format(Fields *fields, const char *name, int version, Error *error);

/* Frees the buffers. Returns `succeeded`, unless a field was faulty or memory ran out. */
bool fields_close(Fields *fields, bool succeeded, Error *error);

/* Starts a section. No line of a record looks like its heading. */
void add_section(Text *text, const char *key);

/* Steps `at` past the next section, and replaces `body` with its text. False if there is none. */
bool next_section(const char **at, ShortString *key, Text *body);
