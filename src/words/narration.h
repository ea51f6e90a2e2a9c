/* The functions that word one kind of event each, for narrator.c's table. */
#pragma once

#include "play/session.h"
#include "words/reply.h"

/* An event, and the game that it is about. */
typedef struct {
    const Event *event;
    const Event *previous; /* of the same change, or NULL */
    const SavedGame *game;
    const Rules *rules;
    const Position *position; /* these two are the event's */
    Perspective pov;
    const char *earlier; /* the reply before this one */
    Reply *reply;
    Text *text; /* the reply's */
} Narration;

/* Words an event from its own facts. */
typedef void Narrator(const Narration *t);

/* Words an event that asks how things stand, such as the score, when the change is over. */
typedef void Reporter(const Session *session, const Narration *t);

/* tell_game.c */
Narrator tell_move, tell_take_back, tell_ending, tell_turn, tell_starter, tell_waiting, tell_branch,
    tell_standing, tell_last_moves, tell_legal_moves, tell_all_moves, tell_area, tell_players,
    tell_levels, tell_how_to_play;

/* tell_threats.c */
Narrator tell_warning, tell_every_threat, tell_shortest_way;

/* tell_hint.c */
Narrator tell_hint, tell_nothing_to_advise;

/* tell_coach.c */
Narrator tell_values, tell_outlook, tell_review, tell_step, tell_prospects;

/* tell_retry.c */
Narrator tell_try, tell_try_task, tell_try_success, tell_wrong_try;

/* tell_proof.c */
Narrator tell_proof_hint, tell_proof, tell_cut, tell_mend, tell_no_mend, tell_both_trees,
    tell_duals, tell_best_line;

/* tell_sketch.c */
Narrator tell_network, tell_edges_added, tell_points_added, tell_counts, tell_erased,
    tell_point_placed;

/* tell_activity.c */
Narrator tell_placed, tell_edit_undone, tell_adding_for, tell_planned_level, tell_new_board;
Reporter report_task, report_task_ending, report_daily_result;
