/* What the position editor and the network editor share. Every change to a setup goes through
 * here, so that it can be undone and redone. */
#pragma once

#include "play/session.h"

extern const Override setup_overrides[];
Action tell_forecast;

Hints setup_hints(const Session *session);

/* Changes the open setup, and stores it if it has been saved. */
bool change_setup(Session *session, const Rules *rules, Side first);

/* Goes on with other rules as a new setup. If the open one is saved, it stays in Your games. */
void leave_setup_for(Session *session, const Rules *rules, Side first);

/* Each says which change it was. The editor then describes the result. */
bool undo_draft(Session *session);
bool redo_draft(Session *session);

/* Like change_setup, and saves a setup that has pieces. */
bool change_and_save(Session *session, const Rules *rules, Side first);

/* Applies the lines of an editor's dialog as one edit. */
typedef bool ChangeBoard(Session *session, const Rules *rules, Side first);
bool choose_setup(Session *session, const char *lines, ChangeBoard *change_board);

/* Nobody is seated at it, and it has no moves. */
bool is_setup(const SavedGame *game);

void plan_opponent(SavedGame *setup, int level);
