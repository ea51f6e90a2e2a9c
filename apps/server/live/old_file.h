/* The claimed file that a backup or a restore is about to replace. Errors are clauses. */
#pragma once

#include "live/data_file.h"
#include "live/side_files.h"

/* Only an earlier backup, or an empty file. */
bool may_back_up_over(const DataFile *old, Error *error);

/* Anything but another program's database, since damage can leave ours looking like any file. */
bool may_restore_over(const DataFile *old, Error *error);

/* Gives it a second name, to which its side files move. An empty file leaves `kept` as it is. */
bool keep_old_file(const DataFile *old, Path *kept, Error *error);
