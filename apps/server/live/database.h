/* The stored games, in SQLite. Errors are for players to read, and so name no file. */
#pragma once

#include "live/hosted.h"

enum { MOST_STORED_GAMES = 200000, IDLE_DAYS = 180 };

typedef struct Database Database;

/* NULL on failure, with a clause that says why. What is not ours, or is newer, is left alone. */
Database *database_open(const char *path, Error *error);
void database_close(Database *database);

/* STATUS_NOT_FOUND if there is none. The game needs freeing, even after a failure. */
bool database_load(Database *database, const Digest *id, Hosted *game, Denial *denial);

/* Between these two, all that is added or saved reaches the disk, or none of it does. */
void database_begin(Database *database);
bool database_commit(Database *database, Denial *denial);

bool database_add(Database *database, const Hosted *game, Denial *denial);
bool database_save(Database *database, const Hosted *game, Denial *denial);
bool database_remove(Database *database, const Digest *id, Denial *denial);

/* Removes the games that have not changed for IDLE_DAYS, and adds their ids, with nothing between
 * them, to `removed`. If it fails they stay until the next time. */
void database_remove_idle(Database *database, Text *removed);
