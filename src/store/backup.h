/* Writes and restores a backup: one file with every saved game and score. */
#pragma once

#include "play/library.h"

enum { MAX_BACKUP = 32 * 1024 * 1024 };

/* The result of importing a file of many games. */
typedef struct {
    int total;
    int added; /* or made longer */
    int unreadable;
    Error first_fault;
    bool cut_short;
    GameId last;
} Intake;

/* `device` is one line that the front end wants back, such as its settings. May be empty. */
void backup_write(const Library *library, const char *device, Text *text);

bool is_backup(const char *text);

/* Adds what is new, and passes over what cannot be read. `device` may be NULL. */
bool backup_restore(Library *library, const char *text, Intake *intake, Text *device, Error *error);

/* Merges one game, and counts it. Frees it. */
bool take_in(Library *library, SavedGame *game, Intake *intake, Error *error);
