/* Structs as the rows of tables. */
#pragma once

#include "live/sql.h"

typedef enum {
    INT_COLUMN,
    INT64_COLUMN,
    CHARS_COLUMN,  /* an array */
    TEXT_COLUMN,   /* a Text, which the struct owns */
    GAME_COLUMN,   /* a pointer to a Game, by its id */
    HISTORY_COLUMN /* the moves of a History, two bytes each */
} ColumnKind;

typedef struct {
    const char *name;
    size_t offset;
    ColumnKind kind;
    int most;  /* an int's value, or an array's length */
    int since; /* the version of the schema that added it to its table */
} Column;

typedef struct {
    const char *name;
    const Column *columns;
    int count;
    int key_count; /* the first so many are its primary key */
} Table;

/* These are for sql_prepare. row_read takes the rows of the first, and row_bind fills in the
 * second. A column that the file's version lacks is read as zero or empty. */
char *select_statement(const Table *table, int version, const char *where);
char *upsert_statement(const Table *table);

/* The struct must outlast the statement's step. Returns SQLite's result. */
int row_bind(const Table *table, sqlite3_stmt *upsert, const void *row);

/* Fills a zeroed struct. False if the row holds what we never write. */
bool row_read(const Table *table, sqlite3_stmt *selection, void *row);
