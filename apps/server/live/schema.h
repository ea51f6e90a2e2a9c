/* The database's tables and migrations, and a game as a row. */
#pragma once

#include "live/expiry.h"
#include "live/game.h"
#include "live/sql.h"

enum { APPLICATION_ID = 0x43724372 /* "CrCr" */ };

/* The version of another program's database. */
enum { FOREIGN_SCHEMA = -1 };

/* Only reads. It fails for what is not ours, or is newer. The version of an empty file is 0. */
bool schema_check(Sql *sql, int *version);

/* Each step is one transaction. */
bool schema_upgrade(Sql *sql, int version);

/* These are for sql_prepare. row_read takes the rows of the first, and row_bind fills in the
 * second. */
char *select_statement(const char *where);
char *upsert_statement(void);

/* The game must outlast the statement's step. Returns SQLite's result. */
int row_bind(sqlite3_stmt *upsert, const ServerGame *game, const Run *run);

/* Fills a zeroed game. False if the row holds what we never write. */
bool row_read(sqlite3_stmt *selection, ServerGame *game);
