/* A file of records, one after another, as `match --records` writes. */
#pragma once

#include "record/read.h"

typedef struct {
    const char *bytes; /* borrowed */
    size_t length;
    Text text;  /* the same, decoded */
    int count;  /* of records; at least 1 */
    int number; /* of the record that was last read, from 1 */
    int line;   /* on which that one starts */
    const char *start;
    const char *end;
} Collection;

/* It needs closing, even after a failure. */
bool collection_open(Collection *games, const char *bytes, size_t length, Error *error);
void collection_close(Collection *games);

/* Like record_read_noting, for the next record. Line numbers are the file's. After a failure, the
 * record that follows can still be read. */
bool collection_next(Collection *games, Record *record, Reading *reading, Error *error);

/* Whether these bytes, which may be the start of more, hold more than one record. Also true when
 * memory runs out, which reading them will then report. */
bool is_collection(const char *bytes, size_t length);
