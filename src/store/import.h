/* Files and pasted text: telling what one holds, and taking that in. */
#pragma once

#include "play/session.h"

/* Whether a file, or its start, is within the limit for what it holds. */
bool fits_import(const char *bytes, size_t length);

/* Takes in a record, a backup, or what was set aside. A single game is opened. As a visit, a record
 * that names no seats gets two people; otherwise it gets those of the person's own game.
 * Adds a backup's line for the front end to `device`. */
bool import_file(Session *session, const char *bytes, size_t length, bool visiting, Text *device);
