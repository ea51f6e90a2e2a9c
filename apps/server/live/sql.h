/* A connection to SQLite that remembers why it first failed. */
#pragma once

#include <sqlite3.h>

#include "core/text.h"

typedef struct {
    sqlite3 *sqlite;
    const char *noun;    /* what a failure calls the file */
    ShortString failure; /* a clause for players to read, which names no file; or empty */
} Sql;

/* Call it straight after the failure: a failed commit leaves its cause only in errno. */
ShortString sql_cause(const Sql *sql, int result);

/* Whether one of SQLite's results is a success. */
bool sql_check(Sql *sql, int result);

/* The file must exist. Call sqlite3_close even after a failure. */
bool sql_open(Sql *sql, const char *path, const char *noun);

/* Frees `statement`, which SQLite allocated, and which is NULL if memory ran out. */
bool sql_prepare(Sql *sql, char *statement, sqlite3_stmt **prepared);

/* The formats are sqlite3_mprintf's. sql_query fills `count` numbers from the first row, if any. */
bool sql_run(Sql *sql, const char *format, ...);
bool sql_query(Sql *sql, int count, sqlite3_int64 *numbers, const char *format, ...);

/* Adds the id that is each row's first column to `ids`, with nothing between them. */
bool sql_collect(Sql *sql, Text *ids, const char *format, ...);
