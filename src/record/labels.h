/* The parts of a simplified line that stand around moves: labels, remarks and times. */
#pragma once

#include "core/notation.h"

enum { NO_NUMBER = -1 };

/* The sides' players, simplified; empty where the record names none. */
typedef struct {
    const Rules *rules;
    ShortString names[2];
} Cast;

/* What stands before a line's colon. */
typedef struct {
    const char *rest; /* the line after it; the whole line if there is none */
    bool present;
    Side side;   /* that it names, or NOBODY */
    Side player; /* the same, by a player's name */
    int number;  /* of the turn, or NO_NUMBER */
    bool timed;
    ShortString speaker; /* its words, without times */
} Label;

/* The first ':' or '=' that is not part of a time of day; or NULL. */
const char *find_colon(const char *line);

/* Blanks out whatever is in brackets, but for round ones if `keep_round`. */
void blank_remarks(char *line, bool keep_round);

bool has_time(const char *line, const char *end);

/* `timed` says whether a time stood in a remark that has been blanked out. */
Label read_label(const Cast *cast, const char *line, bool timed);

/* Steps past a side, or a player's name, that starts exactly here. */
bool scan_side(const Cast *cast, const char **at, Side *side);
bool scan_player(const Cast *cast, const char **at, Side *side);

/* The first word before `end` that is shaped like a move on this board, or NULL. Unless `whole`,
 * one dot of a line will do. */
const char *find_move(const Rules *rules, const char *line, const char *end, bool whole,
                      ShortString *word);
