/* Copying the database out while games go on, and back in. */
#pragma once

#include "live/checked_copy.h"
#include "live/side_files.h"

typedef struct {
    Copying copying;
    Path kept; /* the file that a restore replaced; or empty */
} Transfer;

/* Checks the copy, and only then puts it in place, in one step and for its owner alone. A file that
 * a server is using is never replaced. An error is a clause. */
bool transfer_games(const DataFile *from, DataFile *to, Transfer *transfer, Error *error);
