/* Migrates what format 1 stored. Ids are derived from the old values, so a migration that was
 * interrupted can be run again and adds nothing twice. A "table" was a game on the board, with
 * its settings and its score. docs/formats.md describes the values. */
#pragma once

#include "core/arguments.h"
#include "play/library.h"

/* Takes in a value under "record:", given as its fields and its "key". Do these before the tables,
 * oldest first. */
bool migrate_record(Library *library, ArgumentList old, Error *error);

/* Takes in the value under "game:GAME": one table or two, and their score. Writes the tab state
 * that opens them to `tab`, unless that value has been taken in before. */
bool migrate_tables(Library *library, const char *stored, int64_t now, Text *tab, Error *error);
