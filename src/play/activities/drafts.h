/* Undo and redo in an editor. Only the slot of the open draft is ever written, so a change that
 * fails spoils no other. */
#pragma once

#include "play/session.h"

/* Call it before each change, with the rules as they are. */
void remember_draft(Session *session, const Rules *rules);

/* Each steps to the next draft in its direction, which the caller shows. NULL if there is none. */
const Rules *earlier_draft(Session *session);
const Rules *later_draft(Session *session);
