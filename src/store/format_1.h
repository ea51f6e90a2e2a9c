/* What format 1 stored. Ids follow from the old values, so doing any of this again, after a tab has
 * died midway or an old tab has written more, adds only what is new. */
#pragma once

#include "play/library.h"
#include "play/tab_state.h"

/* The fields of a value under "record:". */
typedef struct {
    const char *key;
    const char *record;
    const char *summary;
    const char *seats; /* the person's side and the opponent: "red hard" */
    int64_t time;
} OldRecord;

/* Do these before the tables, oldest first. */
bool migrate_record(Library *library, const OldRecord *old, Error *error);

/* Takes in the value under "game:GAME": one table or two, and their score. Unless that value has
 * been taken in before, adds the tab state that opens them to `tab state`. */
bool migrate_tables(Library *library, const char *stored, int64_t now, Text *tab, Error *error);
