/* Worksheets: puzzles by seed with their answers, and blank boards. Like a session, a
 * worksheet never solves. It says which job it wants done, and is brought the answer. */
#pragma once

#include "coach/job.h"
#include "core/arguments.h"

enum { PUZZLES_TO_A_PAGE = 6, MOST_PAGES = 10, MOST_WORKSHEET_SEED = 999999 };

typedef struct {
    Job job; /* NO_JOB once it is complete */
    const Game *game;
    Grade grade;
    uint64_t seed;
    int wanted;
    int count;
    int tried;                                     /* puzzles made, including repeats */
    uint64_t seen[PUZZLES_TO_A_PAGE * MOST_PAGES]; /* a hash of each puzzle's position */
} Worksheet;

/* Reads "game", "grade", "seed" and "pages", and writes the headings. */
bool worksheet_begin(Worksheet *worksheet, ArgumentList order, Text *json, Error *error);

/* Takes the answer to the worksheet's job. Writes a "puzzle" when that completes one. */
bool worksheet_accept(Worksheet *worksheet, const Answer *answer, Text *json, Error *error);

/* Reads "game", "board" (its options), "each" (the boards to a page) and "pages". */
bool write_blank_boards(ArgumentList order, Text *json, Error *error);
