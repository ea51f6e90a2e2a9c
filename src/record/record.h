/* A game record: the rules and the moves. docs/formats.md describes its text. */
#pragma once

#include "core/options.h"

/* What the parser skipped that the writer may have meant. Starts zeroed. Each warning is a line of
 * `text`; past a few dozen, they are only counted. */
typedef struct {
    Text text;
    int count;
    int lines_before; /* in a file of several records, above the one that is being read */
} Warnings;

PRINTF_LIKE(3) void add_warning(Warnings *warnings, int line, const char *format, ...);

/* Adds the warnings of another record in the same file. */
void warnings_add(Warnings *warnings, const Warnings *more);

/* Says how many were only counted. */
void warnings_finish(Warnings *warnings);

enum { RECORD_FORMAT = 1 };

/* Why a side that is recorded as resigning lost, if it was not by its own choice. */
typedef enum {
    NO_FORFEIT,
    FORFEIT_ON_TIME,
    FORFEIT_BY_ABSENCE,
    FORFEIT_BY_HOST,
    FORFEIT_BY_FAULT,
    FORFEITS
} Forfeit;

/* As the header "forfeit" has them. */
extern const char *const forfeit_ids[FORFEITS];

typedef struct {
    Rules rules;
    History history;
    Side resigned; /* after the last move; or NOBODY */
    Forfeit forfeit;
    Text notes; /* unknown headers, a line each; owned */
} Record;

/* A record with no moves and nothing to free. */
Record record_empty(const Rules *rules, Side first);
void record_free(Record *record);

/* The position after `plies` moves. After the last move, a resignation has ended the game. */
Position record_position(const Record *record, int plies);

/* `copy` needs freeing, even after a failure. */
bool record_copy(const Record *record, Record *copy, Error *error);

/* The one way to shorten a record: keeps its first `plies` moves, and no resignation. The other
 * moves stay in the array, past the count. */
void record_shorten(Record *record, int plies);

/* The same board with the other side to start. An even start is turned round to suit. */
Record record_rematch(const Record *record);

/* Whether it begins from the even start that two people get. */
bool has_even_start(const Record *record);

/* How a record compares with another: a different game, an earlier or later state, or the same. */
typedef enum { RECORD_APART, RECORD_BEHIND, RECORD_AHEAD, RECORD_SAME } Relation;
Relation record_relation(const Record *record, const Record *other);

/* The name in a header such as "Red: Alex", or an empty one. */
ShortString record_player_name(const Record *record, Side side);

/* Replaces the header that names a side's player. An empty name removes it. */
bool record_name_player(Record *record, Side side, const char *name, Error *error);

/* Takes back a resignation, or else the last move. False if there is neither. */
bool record_undo(Record *record);

void record_write_headers(const Record *record, WriteHeader *write, Text *text);

/* `more_headers` is whole lines, which go before the record's own unknown headers. */
void record_write_with(const Record *record, const char *more_headers, Text *text);
void record_write(const Record *record, Text *text);

/* Reads and checks a record in UTF-8 with "\n" line ends, of any length. `warnings` may be NULL. On
 * failure the record needs no freeing. read.h takes what comes from outside. */
bool record_parse(const char *text, Record *record, Warnings *warnings, Error *error);

/* Brings up to date what record_write wrote before the last move. */
void record_append_last_move(const Record *record, Text *text);
