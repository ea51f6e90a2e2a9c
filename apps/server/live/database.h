/* The stored games, in SQLite. Errors are for players to read, and so name no file. */
#pragma once

#include "live/game.h"

typedef struct Database Database;

/* NULL on failure, with a clause that says why. What is not ours, or is newer, is left alone. */
Database *database_open(const char *path, Error *error);
void database_close(Database *database);

/* STATUS_NOT_FOUND if there is none. The game needs freeing, even after a failure. */
bool database_load(Database *database, const Digest *id, ServerGame *game, HttpError *error);

/* Between these two, all that is added, saved or removed reaches the disk, or none of it does.
 * database_begin is false if another program holds the lock, and then the commit will fail. */
bool database_begin(Database *database);
bool database_commit(Database *database, HttpError *error);

int database_count(const Database *database);

bool database_add(Database *database, const ServerGame *game, HttpError *error);
bool database_save(Database *database, const ServerGame *game, HttpError *error);
bool database_remove(Database *database, const Digest *id, HttpError *error);

/* Removes the games that have expired, says so on stderr, and adds their ids, with nothing between
 * them, to `removed`. If it fails they stay until the next time. */
void database_remove_idle(Database *database, Text *removed);

/* If games have been removed, rewrites the files so that nothing of them is left. That takes time
 * in proportion to the games that remain. If it fails, the next call tries again. */
void database_vacuum(Database *database);
