/* The typed commands. commands.c lists them; the other files here carry them out.
 * A command adds to the session's reply, or fails with a cause. Its argument is simplified. */
#pragma once

#include "play/coach/puzzle.h"
#include "play/session.h"

typedef bool Action(Session *session, const char *argument, Error *error);

typedef struct {
    const char *name;
    const char *argument; /* as help shows it; NULL if it takes none */
    const char *summary;
    Action *action;
} Command;

/* The command at `index`, or NULL past the last. */
const Command *command_at(int index);

/* "row NUMBER" */
Name command_usage(const Command *command);

/* Whether a game has what the command needs, such as a lesson. */
bool command_suits(const Command *command, const Game *game);

bool run_line(Session *session, const char *line, Error *error);

/* turns.c */
bool play_typed_move(Session *session, const char *line, Error *error);
Action undo_move, redo_move, new_game, resign_game, pause_play, resume_play, step_once;

/* seats.c */
Action choose_level, choose_side, choose_first, choose_board, choose_alphabet, watch_levels,
    go_back;

/* questions.c */
Action tell_status, tell_last, tell_moves, tell_history, tell_board, tell_row, tell_column,
    tell_look, tell_score, tell_rules;

/* coaching.c */
Action give_hint, toggle_values, tell_winner, show_proof, show_cut, tell_trees, close_aid;

/* reviewing.c */
Action show_review, go_to_move, go_next, go_previous;

/* exercises.c */
Action start_lesson, start_puzzle, start_daily;
/* Takes over the record, even on failure. */
bool begin_puzzle(Session *session, Record record, Error *error);
/* Refuses a legal move that a lesson or a puzzle does not accept. */
bool check_exercise_move(Session *session, Move move, Error *error);

/* editing.c */
Action start_editing, erase_place, clear_places;
bool edit_place(Session *session, Side side, const char *line, Error *error);
void change_setup(Session *session, const Rules *rules, Side first);
void finish_editing(Session *session);
