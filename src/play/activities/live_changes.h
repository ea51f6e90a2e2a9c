/* Says what has happened in the open live game, and what it waits for. */
#pragma once

#include "play/session.h"

/* An activity's hooks. */
void prompt_live(Session *session);
bool follow_live(Session *session, const SavedGame *was);

bool open_rematch(Session *session);
