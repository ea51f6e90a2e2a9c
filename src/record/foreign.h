/* Games of Gomoku as other programs save them. */
#pragma once

#include "record/record.h"

/* These take decoded text. On failure the record needs no freeing. */

/* sgf.c */

bool is_sgf(const char *text);

/* Where the next game starts in a file of several, or the end of the text. */
const char *end_of_sgf(const char *text);

bool read_sgf(const char *text, Record *record, Warnings *warnings, Error *error);

/* psq.c: Piskvork's format. */

bool is_psq(const char *text);
bool read_psq(const char *text, Record *record, Error *error);

/* foreign.c */

/* Starts a record on the board of a simplified size, such as "15x15". */
bool begin_foreign_record(const char *size, Record *record, Error *error);

/* Scans so many numbers with commas between, as in "7,7" or "7, 7, 1". */
bool scan_numbers(const char **at, int count, int *numbers);

/* Applies a rule by its name or its Gomocup number, or refuses one that we lack. */
bool apply_foreign_rule(const char *name, Rules *rules, Error *error);
