/* Saved games for the page: as rows of Your games, and as things to take away. */
#pragma once

#include "play/session.h"

/* The latest `most` games of each section, and how many each has in all. */
void write_rows(const Session *session, int most, bool turns_first, Text *json);

/* A game as a record, with a name for its file. */
void write_file(const SavedGame *game, Text *json);

/* A game's latest position. */
void write_thumbnail(const SavedGame *game, Text *json);

/* The whole open game as a file and as links. */
void write_shared(const Session *session, Text *json);

/* The same for paper. */
void write_printout(const Session *session, Text *json);
