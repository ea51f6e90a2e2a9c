/* A game record: the rules and the moves. docs/formats.md describes its text. */
#pragma once

#include "core/game.h"

enum { RECORD_FORMAT = 1, MAX_RECORD = 1024 * 1024 };

typedef struct {
    Rules rules;
    History history;
    Side resigned; /* after the last move; or NOBODY */
    Text notes;    /* unknown headers, a line each; owned */
} Record;

/* A record with no moves and nothing to free. */
Record record_empty(const Rules *rules, Side first);
void record_free(Record *record);

/* The position after `plies` moves. After the last move, a resignation has ended the game. */
Position record_position(const Record *record, int plies);

/* The record as it stood after `plies` moves. It borrows the notes, so it is not freed. */
Record record_until(const Record *record, int plies);

/* Whether `record` is `earlier` with no more than further moves. */
bool record_continues(const Record *record, const Record *earlier);

/* Takes back a resignation, or else the last move. False if there is neither. */
bool record_undo(Record *record);

/* The headers that describe the game, each as "name: value\n". */
void record_write_headers(const Record *record, Text *text);
void record_write(const Record *record, Text *text);

/* Reads and checks a whole record. On failure there is nothing to free. */
bool record_read(const char *bytes, size_t length, Record *record, Error *error);
