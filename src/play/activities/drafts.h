/* Every change to a setup goes through here, so that it can be undone and redone. */
#pragma once

#include "play/session.h"

/* Changes the open setup, and stores it if it has been saved. */
bool change_setup(Session *session, const Rules *rules, Side first);

/* Goes on with other rules as a new setup. If the open one is saved, it stays in Your games. */
void leave_setup_for(Session *session, const Rules *rules, Side first);

/* Each says which change it was. The editor then describes the result. */
bool undo_draft(Session *session);
bool redo_draft(Session *session);

bool can_redo_draft(const Session *session);
