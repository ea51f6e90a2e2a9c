/* The claimed file that a backup or a restore is about to replace. Errors are clauses. */
#pragma once

#include "live/data_file.h"
#include "live/side_files.h"

/* Only an earlier backup, or an empty file. */
bool may_back_up_over(const DataFile *old, Error *error);

/* Damage can leave our database looking like any file, so this refuses only another program's, and
 * names that have been swapped. */
bool may_restore_over(const DataFile *old, const DataFile *source, Error *error);

/* Gives it a second name, to which its side files move. An empty file leaves `kept` as it is. */
bool keep_old_file(const DataFile *old, Path *kept, Error *error);
