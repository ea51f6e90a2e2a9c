/* A hosted game as a row of the table `games`. */
#pragma once

#include "live/expiry.h"
#include "live/hosted.h"

/* Each adds one statement. Selecting takes an id; row_bind fills in the insertion. */
void rows_write_listing(Text *sql);
void rows_write_selection(Text *sql);
void rows_write_insertion(Text *sql);

/* The game must outlast the statement's step. Returns SQLite's result. */
int row_bind(sqlite3_stmt *insertion, const Hosted *game, const Run *run);

/* Fills a zeroed game. False if the row holds what we never write. */
bool row_read(sqlite3_stmt *selection, Hosted *game);
