/* The commands that mean the same in every activity, unless it overrides them. */
#pragma once

#include "play/session_private.h"

/* turns.c */
Action play_typed_move, undo_move, redo_move, resign_game, pause_play, resume_play, step_once;

/* questions.c */
Action tell_board, tell_row, tell_column, tell_look, tell_score, tell_games, tell_threats,
    tell_route, choose_alphabet, choose_warnings;

/* reviewing.c */
Action show_review;

/* proving.c */
Action show_proof;

/* coaching.c */
Action give_hint, hint_from_coach, toggle_values, tell_winner, close_coach, close_mode;

/* Asks about the position on the board. A finished game gets an answer, not a refusal. */
bool ask_here(Session *session, JobKind kind, Then *then, const char *argument);

/* Emits an event that counts as help. */
bool help_with(Session *session, Event event);

/* Gives a clue to the hint's move, or if that has been given or `argument` asks, names it. */
bool hint_at(Session *session, Hint hint, const Answer *advice, const char *argument);

/* Says that a hint or a mode has been put away, and what comes next. */
bool tell_closed(Session *session);
