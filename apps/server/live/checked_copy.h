/* A copy of a database, in which a server can play every game. */
#pragma once

#include <signal.h>

#include "live/data_file.h"

typedef struct {
    bool is_for_server;                /* so it is put in WAL mode, which no backup is in */
    const volatile sig_atomic_t *stop; /* it gives up once this is not 0 */
    int games;                         /* how many it holds */
} Copying;

/* Fills the empty file at `to`. An error is a clause, which blames `from` for any damage. */
bool make_checked_copy(const DataFile *from, const char *to, Copying *copying, Error *error);
