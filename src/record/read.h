/* Reading a record from outside: bytes in any usual encoding, or a message with a link in it. */
#pragma once

#include "record/record.h"

/* Decoding can treble the size of unknown headers, and later moves add more. So a record that is
 * exactly as we write it may exceed MAX_RECORD, up to MAX_WRITTEN. */
enum { MAX_RECORD = 1024 * 1024, MAX_NOTES = 3 * MAX_RECORD, MAX_WRITTEN = 4 * MAX_RECORD };

/* What reading found besides the record. Starts zeroed, and needs freeing even after a failure. */
typedef struct {
    Warnings warnings;
    Text link; /* the fragment that the game came from, if it came from one */
} Reading;

void reading_free(Reading *reading);

/* Whether these bytes, which may be the start of more, can still be a record. */
bool record_fits(const char *bytes, size_t length);

/* Whether decoded text came from a picture, a database or the like: control characters come before
 * any game is named, or it is one line that starts with a zero byte. */
bool is_binary(const char *text);

/* Whether the text has a link to a game in it. */
bool has_link(const char *text);

/* On failure the record needs no freeing. */
bool record_read_noting(const char *bytes, size_t length, Record *record, Reading *reading,
                        Error *error);
bool record_read(const char *bytes, size_t length, Record *record, Error *error);

/* Whether the text that a record was read from has comments, remarks, a title or any other words
 * that the record does not. Also true when memory runs out. */
bool has_remarks(const char *text, const Record *record);
