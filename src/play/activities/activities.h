/* The activities, and the commands that belong to each. */
#pragma once

#include "core/tutorial.h"
#include "play/session.h"

extern const Activity game_activity, watch_activity, tutorial_activity, lesson_activity,
    puzzle_activity, editor_activity, sketch_activity, example_activity;

/* NULL if there is none of that id. */
const Activity *find_activity(const char *id);

/* game.c */
Action new_game, choose_level, choose_side, choose_first, choose_board;

/* A game on the usual board against the usual level. Nothing to free. */
SavedGame usual_game(const Game *game, uint64_t seed);

/* Who starts the game that follows a change of settings. */
Side next_starter(const SavedGame *game);

/* The next game on a board, with the same seats. Nothing to free. */
SavedGame following_game(Session *session, const Rules *rules);

/* Opens it. `news` says whether more than the starter has changed. */
bool start_game(Session *session, SavedGame game, bool news);

/* Whether the argument suits `new`. */
bool check_new(Session *session, const char *argument);

/* Whether a person here plays the computer. */
bool is_against_computer(const SavedGame *game);

/* Whether the person lost to the computer, in a game that the coach can review. */
bool is_worth_reviewing(const SavedGame *game);

/* Whether a friend elsewhere has yet to be told of the last move. */
bool owes_link(const Session *session);

/* even_game.c */
Action choose_even;

/* watch.c */
Action start_watching;

/* tutorial.c */
Action start_tutorial;

/* What the learner is asked to do now. It must be their turn. */
const Prompt *tutorial_prompt(const Session *session);

/* lesson.c */
Action start_lesson;

/* puzzle.c */
Action start_puzzle, start_daily;
bool start_puzzle_on(Session *session, const Rules *rules, const char *argument);

/* The grade of the puzzle that follows the open one. */
Grade next_grade(const Session *session);
bool start_linked_puzzle(Session *session, const Record *record);

/* editing.c */
Action start_editing, refuse_outside_editor;

/* Nobody is seated at a setup. Takes over the record. */
SavedGame setup_of(Record record, int planned_opponent, uint64_t seed);
