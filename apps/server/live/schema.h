/* The database's tables, and the steps from each released schema to the next. */
#pragma once

#include "live/sql.h"

enum { APPLICATION_ID = 0x43724372 /* "CrCr" */ };

/* The version of another program's database. */
enum { FOREIGN_SCHEMA = -1 };

/* Only reads. It fails for what is not ours, or is newer. The version of an empty file is 0. */
bool schema_check(Sql *sql, int *version);

/* Each step is one transaction. */
bool schema_upgrade(Sql *sql, int version);
