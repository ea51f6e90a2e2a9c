/* Reads the "name: value" lines that this program writes. Any fault clears `sound`, so a reader
 * checks once, at the end. */
#pragma once

#include "play/library.h"
#include "record/lines.h"

typedef struct {
    const char *text;
    Lines lines;
    bool sound;
} Fields;

Fields fields_of(const char *text);

/* Simplified, and empty if there is none. It lasts until the next call. */
const char *field(Fields *fields, const char *name);

/* The same, but as it is written. */
const char *exact_field(Fields *fields, const char *name);

/* Takes the next word as a number. */
uint64_t take_number(Fields *fields, const char **at, uint64_t most);
int number_field(Fields *fields, const char *name, int most);

/* Whether a field lists this word. */
bool field_has(Fields *fields, const char *name, const char *word);

/* Six numbers: the rows of Score.games. */
Score score_field(Fields *fields, const char *name);

/* Fails unless the field has exactly this version. */
bool check_format(Fields *fields, const char *name, int version, Error *error);

/* Frees the buffers. Returns `succeeded`, unless a field was faulty or memory ran out. */
bool fields_close(Fields *fields, bool succeeded, Error *error);
