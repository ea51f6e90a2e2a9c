/* The page's menus and buttons. Each stands for a typed command, so touch can do all that typing
 * can. */
#pragma once

#include "play/session.h"

void write_controls(const Session *session, Text *json);

/* A button: an item of the open array. */
void write_action(Text *json, const char *label, const char *command);
