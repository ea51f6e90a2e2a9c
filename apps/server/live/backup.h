/* Copying the database out while games go on, and back in. Errors are clauses. */
#pragma once

#include "live/data_file.h"

/* Each checks its copy, and only then puts it in place, in one step and for its owner alone. A file
 * that a server is using is never replaced. `games` is how many the copy holds. */
bool database_back_up(const DataFile *database, DataFile *backup, int *games, Error *error);
bool database_restore(const DataFile *backup, DataFile *database, int *games, Error *error);
