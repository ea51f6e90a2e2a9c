/* The dialog in which a game is chosen. Nothing is run until it is confirmed. Then the menus that
 * are `always` sent, and after them those that were changed, each give the line of their choice.
 * Menus with the same `verb` share one line, which starts with it. A menu that a chosen
 * choice rules out gives no line. */
#pragma once

#include "play/session.h"

void write_choices(const Session *session, Text *json);

/* The same for a game with a friend elsewhere. Its lines are for read_invitation. */
void write_friend_choices(const Session *session, Text *json);
