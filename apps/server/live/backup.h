/* Backing up the live games while they are played, and restoring them. */
#pragma once

#include <signal.h>

#include "live/data_file.h"

typedef struct {
    bool is_restore;
    const volatile sig_atomic_t *stop; /* the copy is abandoned once this is not 0 */
    int games;                         /* how many were copied */
    Path kept; /* the new name of the file that a restore replaced; or empty */
} Transfer;

/* Checks the copy, and only then renames it into place, readable by its owner alone. A file that a
 * server is using is never replaced. An error is a clause, to follow a colon. */
bool transfer_games(const DataFile *from, DataFile *to, Transfer *transfer, Error *error);
