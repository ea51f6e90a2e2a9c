/* What the saved puzzles add up to: the daily streak, and the grade that has been earned. Like the
 * score, it is counted and never stored. */
#pragma once

#include "play/days.h"

/* So many solved puzzles of a grade, or harder ones, lead to the next. */
enum { PUZZLES_TO_A_GRADE = 3 };

int count_solved(const Library *library, const Game *game, Grade easiest);
Grade earned_grade(const Library *library, const Game *game);

/* A game's puzzle for a date: one that was solved, or else the latest try. It may have been
 * deleted. NULL if there is none. */
const SavedGame *find_daily(const Library *library, const Game *game, int date);

typedef enum { DAY_UNTRIED, DAY_BEGUN, DAY_SOLVED } DayState;

DayState state_of_day(const Library *library, const Game *game, int date);

/* Fills in when it was solved, and whether that was in time for the streak. */
void note_time_of_solving(Attempt *attempt, const Host *host);

/* Whether it was solved while its date was still to come here, and that is still so. */
bool awaits_its_day(const Attempt *attempt, const Host *host);

/* The days in a row on which some game's daily puzzle was solved, up to and including `date`. */
int streak_until(const Library *library, int date);

/* The streak that today's puzzle would go on with, or has. */
int current_streak(const Library *library, const Host *host);
