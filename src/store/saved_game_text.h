/* A saved game as text: its record, with headers for all the rest. One form serves storage, backups
 * and files, and any reader of records can read it. docs/formats.md describes it. */
#pragma once

#include "play/saved_game.h"

enum { STORED_FORMAT = 2 };

/* The last of our headers. Any that follow are the person's own, and can have any name. */
#define LAST_KEPT_HEADER "kept-format"

/* In milliseconds since 1970: the latest date that a browser can show. */
#define LATEST_TIME 8000000000000000U

/* "123456789012345", or "123456789012345.1" for a copy. */
ShortString id_name(GameId id);
bool read_id(const char *name, GameId *id);

void saved_game_write(const SavedGame *game, Text *text);

/* For a file: without moves that were undone, and a live game as one by links, with no key. A bare
 * record goes out as it came in. */
void saved_game_export(const SavedGame *game, Text *text);

/* Fills in a game that has its record and its outcome, from our headers alone. */
bool saved_game_read_headers(const char *headers, SavedGame *game, Error *error);

/* Takes over the record, even on failure. One without our headers gives a bare game with no id. */
bool saved_game_from_record(Record record, SavedGame *game, Error *error);

/* Reads what saved_game_write wrote. On failure there is nothing to free. */
bool saved_game_read(const char *text, SavedGame *game, Error *error);

/* By the id that is stored for it. NULL if there is none. */
const Activity *find_activity(const char *id);
