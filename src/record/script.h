/* The moves of a record as they were written, before any is played. */
#pragma once

#include "record/labels.h"
#include "record/record.h"

typedef struct {
    TypedMove typed;
    int line;
    int number;       /* written just before it, or NO_NUMBER */
    bool bare_number; /* with no mark to say that it numbers a turn */
    Side label;       /* the side that it is said to be by, or NOBODY */
    uint32_t speaker; /* a hash of its line's label, if it is that line's only move; or 0 */
} Written;

/* Starts zeroed. One move more than any game has is enough to show the fault. */
typedef struct {
    Written moves[MAX_PLACES + 1];
    int count;
    int lines_before; /* as in Warnings */
} Script;

/* What a stretch of text turned out to hold. */
typedef struct {
    const char *unreadable; /* where reading stopped; NULL if it reached the end */
    int moves;
    bool worded; /* it has words besides any moves */
} Scan;

/* Adds the moves after a label, passing over numbers, sides, names, bullets and results. */
Scan script_scan(Script *script, const Cast *cast, const Label *label, int line);

/* Checks the turn numbers, and puts the moves in their order. */
bool script_order(Script *script, const Rules *rules, Warnings *warnings, Error *error);

bool script_play(const Script *script, Record *record, Error *error);
