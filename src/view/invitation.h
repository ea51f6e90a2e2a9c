/* The links that a game with a friend elsewhere has, each with the words for its dialog. */
#pragma once

#include "play/session.h"

/* `kind` is "invite", "watch" or "seat"; or "accept", for only the words of an invitation that has
 * come. A game by links has only its own link. */
void write_invitation(const Session *session, const char *kind, Text *json);

/* Buttons for what a live game is waiting for, other than a move. Returns whether there are any. */
bool write_live_actions(const Session *session, Text *json);

/* Those for under More. */
void write_live_menu(const Session *session, Text *json);
