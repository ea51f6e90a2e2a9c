/* A kept game as text: its record, with headers for all the rest. One form serves storage, backups
 * and files, and any reader of records can read it. docs/formats.md describes it. */
#pragma once

#include "play/kept.h"

enum { STORED_FORMAT = 2 };

/* It ends our headers, so that a person's own, which follow, can have any name. */
#define LAST_KEPT_HEADER "kept-format"

/* The latest that a browser can show. */
#define LATEST_TIME 8000000000000000U

/* "123456789012345", or "123456789012345.1" for a copy. */
Name id_name(GameId id);
bool read_id(const char *name, GameId *id);

void kept_write(const Kept *game, Text *text);

/* For a file: without moves that were undone, and a live game as one by links, with no key. A bare
 * record goes out as it came in. */
void kept_export(const Kept *game, Text *text);

/* Fills in a game that has its record and its outcome, from our headers alone. */
bool kept_read_headers(const char *headers, Kept *game, Error *error);

/* Takes over the record, even on failure. One without our headers gives a bare game with no id. */
bool kept_from_record(Record record, Kept *game, Error *error);

/* Reads what kept_write wrote. On failure there is nothing to free. */
bool kept_read(const char *text, Kept *game, Error *error);
