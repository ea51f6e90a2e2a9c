/* A library as keys and values, for a front end to store. Each game has its own key, so one tab
 * cannot overwrite another's game, and every change is one write. */
#pragma once

#include "play/library.h"
#include "store/quick_read.h"

#define SAVED_GAME_KEY "kept:"
#define OLD_SCORE_KEY "old-score:"

/* `value` is NULL for a key that should be removed. */
typedef void StoreEntry(void *context, const char *key, const char *value);

/* Between changes: takes in what storage now holds under a key. `value` is NULL for nothing. */
bool load_entry(Library *library, const char *key, const char *value, BoardCache *cache,
                Error *error);

/* Between changes: gives each entry that has changed since the last call. Old scores come last,
 * since they mark a migration as done. */
bool save_changes(Library *library, StoreEntry *store, void *context, Error *error);

/* Gives every entry. */
bool list_entries(const Library *library, StoreEntry *store, void *context, Error *error);

/* Reads the value of a key that starts with OLD_SCORE_KEY. */
bool read_old_score(const char *key, const char *value, OldScore *old, Error *error);
