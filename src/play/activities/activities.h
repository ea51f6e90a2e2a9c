/* The activities, and the commands that belong to each. */
#pragma once

#include "play/session.h"

enum { LESSON_STAGES = 3 };

extern const Activity game_activity, watch_activity, lesson_activity, puzzle_activity,
    editor_activity;

/* game.c */
Action new_game, choose_level, choose_side, choose_first, choose_board;

/* A game on the usual board against the usual level. Nothing to free. */
Kept usual_game(const Game *game, uint64_t seed);

/* Who starts the game that follows a change of settings. */
Side next_starter(const Kept *game);

/* For an activity that chooses its own board and players. */
Action refuse_choice, refuse_other_level;

/* Whether a person here plays the computer. */
bool is_against_computer(const Kept *game);

/* Whether the person lost a game to the computer that they need not have. */
bool could_have_done_better(const Kept *game);

/* Whether a friend elsewhere has yet to be told of the last move. */
bool owes_link(const Session *session);

/* watch.c */
Action start_watching;

/* lesson.c */
Action start_lesson;

/* puzzle.c */
Action start_puzzle, start_daily;
bool start_linked_puzzle(Session *session, const Record *record);

/* editor.c */
Action start_editing, refuse_outside_editor;

/* Nobody is seated at a setup. Takes over the record. */
Kept setup_of(Record record, int planned_opponent, uint64_t seed);
