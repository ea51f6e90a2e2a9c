/* Games on a server: one that the person plays, and one that they watch or are invited to. */
#pragma once

#include "play/live_games.h"
#include "play/session.h"

extern const Activity live_activity, spectator_activity;

/* live_changes.c */
void prompt_live(Session *session);
bool follow_live(Session *session, const SavedGame *was);

bool open_rematch(Session *session);
