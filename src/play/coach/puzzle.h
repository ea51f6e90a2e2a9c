/* Puzzles: positions from seeded play in which exactly one move wins, or saves the draw. */
#pragma once

#include "play/record/record.h"

typedef enum {
    GRADE_EASY,   /* the move stops a win in one */
    GRADE_MEDIUM, /* nothing forces the move, but the game's rule of thumb often finds it */
    GRADE_HARD,   /* the rule of thumb finds it one time in four at most */
    GRADE_COUNT,
    NO_PUZZLE = GRADE_COUNT
} Grade;

extern const char *const grade_ids[GRADE_COUNT];

bool read_grade(const char *simplified, Grade *grade, Error *error);

/* Grades a position, and gives what its one good move achieves. */
bool grade_position(const Rules *rules, const Position *position, Cache *cache, Grade *grade,
                    Value *goal, Error *error);

/* Makes a record whose last position is a puzzle. The game may choose its own board. */
bool make_puzzle(const Rules *rules, Grade grade, uint64_t seed, Cache *cache, Record *record,
                 Error *error);

/* Reads "2026-12-25" as a seed. */
bool read_date(const char *simplified, uint64_t *seed, Error *error);
