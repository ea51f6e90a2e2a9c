/* The database's tables and migrations. */
#pragma once

#include "live/rows.h"

enum { APPLICATION_ID = 0x43724372 /* "CrCr" */, SCHEMA_VERSION = 3 };

/* The version of another program's database. */
enum { FOREIGN_SCHEMA = -1 };

/* Only reads. It fails for what is not ours, or is newer. The version of an empty file is 0. */
bool schema_check(Sql *sql, int *version);

/* Each step is one transaction. */
bool schema_upgrade(Sql *sql, int version);

typedef enum { GAMES_TABLE, ROOMS_TABLE, MEMBERS_TABLE, FIXTURES_TABLE, TABLE_COUNT } TableId;

extern const Table tables[TABLE_COUNT];
