/* The activities, and the commands that belong to each. */
#pragma once

#include "core/tutorial.h"
#include "play/session.h"

extern const Activity game_activity, watch_activity, tutorial_activity, lesson_activity,
    puzzle_activity, editor_activity, sketch_activity, example_activity;

/* editor.c, which also opens the network editor where a game has that */
Action start_editing;

/* Nobody is seated at a setup. Takes over the record. */
SavedGame setup_of(Record record, int planned_opponent, uint64_t seed);

/* game.c */

/* Whether a person here plays the computer. */
bool is_against_computer(const SavedGame *game);

/* Whether the person lost to the computer, in a game that the coach can review. */
bool is_worth_reviewing(const SavedGame *game);

/* Whether a friend elsewhere has yet to be told of the last move. */
bool owes_link(const Session *session);

/* watch.c */
Action start_watching;

/* tutorial.c */
Action start_tutorial;

/* What the learner is asked to do now. It must be their turn. */
const Prompt *tutorial_prompt(const Session *session);

/* lesson.c */
Action start_lesson;

/* puzzle.c */
Action start_puzzle;
bool start_puzzle_on(Session *session, const Rules *rules, const char *argument);

/* The grade of the puzzle that follows the open one. */
Grade next_grade(const Session *session);
bool start_linked_puzzle(Session *session, const Record *record);

/* `date` is 0 unless it is a daily. */
void visit_puzzle(Session *session, const Puzzle *puzzle, int date);

/* daily.c */
Action start_daily;

/* `day` is a date, a number, or nothing for today. */
bool start_daily_of(Session *session, const Game *game, const char *day);

/* example.c */
bool visit_example(Session *session, const char *options);
