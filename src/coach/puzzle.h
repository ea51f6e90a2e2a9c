/* Puzzles: positions from seeded play in which it is proven that exactly one move wins, or saves
 * the draw. */
#pragma once

#include "coach/slices.h"
#include "core/game.h"

/* The one good move of each grade:
 *
 *              most games                               games of simple tactics
 *     easy     stops a win in one                       wins at once
 *     medium   is unforced, but a rule of thumb         stops a win in one
 *              often finds it
 *     hard     is found by the rule of thumb one        is unforced, such as making two threats
 *              time in four at most
 *
 * A game with Coaching has grades of its own.
 */
typedef enum { GRADE_EASY, GRADE_MEDIUM, GRADE_HARD, GRADE_COUNT, NO_PUZZLE = GRADE_COUNT } Grade;

typedef struct {
    Rules rules;
    History history; /* the moves that lead up to it */
    Grade grade;
    Value goal; /* what its one good move achieves */
} Puzzle;

extern const char *const grade_ids[GRADE_COUNT];

bool read_grade(const char *simplified, Grade *grade, Error *error);

/* Fills in the grade and the goal of the position that the moves lead to. */
bool grade_puzzle(Puzzle *puzzle, Cache *cache, Error *error);

/* The game may choose its own board. */
bool make_puzzle(const Rules *rules, Grade grade, uint64_t seed, Cache *cache, Slices *slices,
                 Puzzle *puzzle, Error *error);

/* The easiest grade whose move is unforced. */
Grade daily_grade(const Game *game);
