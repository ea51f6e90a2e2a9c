/* The commands that mean the same in every activity, unless it overrides them. */
#pragma once

#include "play/session_private.h"

/* turns.c */
Action play_typed_move, undo_move, redo_move, resign_game, pause_play, resume_play, step_once,
    refuse_answer, refuse_withdrawal;

/* questions.c */
Action tell_status, tell_last, tell_moves, tell_history, tell_board, tell_row, tell_column,
    tell_look, tell_score, tell_rules, tell_games, tell_help, tell_again, tell_threats, tell_route,
    choose_alphabet, choose_warnings;

/* coaching.c */
Action give_hint, toggle_values, tell_winner, close_coach;

/* Asks about the position on the board. A finished game gets an answer, not a refusal. */
bool ask_here(Session *session, JobKind kind, Then *then, const char *argument);

/* Announces something that counts as help. */
bool help_with(Session *session, EventKind kind);

/* proofs.c */
Action show_proof;

/* proving.c */
Action show_trees, show_cut, show_mend, tell_trees;

/* What a command means instead while a proof is open, if anything. */
Action *action_in_proof(const Session *session, const char *command);

/* reviewing.c */
Action show_review, go_to_move, go_next, go_previous;

/* trying.c */
Action try_mistake;

/* Says whether a legal move is better than the mistake that is being tried again. */
bool judge_try(Session *session, Move move);

/* climbing.c */
Action use_ladder;

/* Whether `next` is about this game's moves, and so must not leave it. */
static inline bool is_among_moves(const Session *session) {
    return session->state.overlay.review || open_game(session)->undone > 0;
}
