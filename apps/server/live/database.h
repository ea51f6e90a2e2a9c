/* The stored games and rooms, in SQLite. Errors are for players to read, and so name no file. */
#pragma once

#include "live/game.h"
#include "live/schema.h"

typedef struct Database Database;

/* NULL on failure, with a clause that says why. What is not ours, or is newer, is left alone. */
Database *database_open(const char *path, Error *error);
void database_close(Database *database);

/* An array of zeroed structs. */
typedef struct {
    void *first;
    size_t size;
    int most;
} RowArray;

/* The rows whose first column is this id, in the order of their key. */
bool database_select(Database *database, TableId table, const Digest *id, RowArray rows, int *count,
                     HttpError *error);

/* Adds the ids of the games in which a computer should move by now, or else a clock has run out. */
void database_list_due(Database *database, bool for_computer, Text *ids);

/* The id of the room that a key is the host of, or an empty one. */
Digest database_find_hosted(Database *database, const Digest *key_hash);

/* STATUS_NOT_FOUND if there is none. The game needs freeing, even after a failure. */
bool database_load(Database *database, const Digest *id, ServerGame *game, HttpError *error);

/* Between these two, all that is added, saved or removed reaches the disk, or none of it does.
 * database_begin is false if another program holds the lock, and then the commit will fail. */
bool database_begin(Database *database);
bool database_commit(Database *database, HttpError *error);

/* Of games and rooms together. */
int database_count(const Database *database);
void database_count_one_more(Database *database);

Stamp database_stamp(const Database *database);
bool database_put(Database *database, TableId table, const void *row, HttpError *error);
bool database_remove(Database *database, TableId table, const Digest *id, HttpError *error);

bool database_add(Database *database, ServerGame *game, HttpError *error);
bool database_save(Database *database, ServerGame *game, HttpError *error);

/* Removes the games and rooms that have expired, says so on stderr, and adds their ids, with
 * nothing between them, to `removed`. If it fails they stay until the next time. */
void database_remove_idle(Database *database, Text *removed);

/* If games have been removed, rewrites the files so that nothing of them is left. That takes time
 * in proportion to the games that remain. If it fails, the next call tries again. */
void database_vacuum(Database *database);
