/* Files and pasted text: telling what one holds, and taking that in. */
#pragma once

#include "play/session.h"

/* Whether a file is a backup or several records, and so opens no game. */
bool opens_no_game(const char *bytes, size_t length);

/* The most bytes that a file which starts with these may have. */
size_t import_limit(const char *bytes, size_t length);

/* Takes in a record or several, a backup, or values that were set aside as damaged. A single game
 * is opened. If its record names no seats, it gets two people when `visiting`, and otherwise those
 * of the person's own game. A backup's line for the front end is added to `device`, unless NULL. */
bool import_file(Session *session, const char *bytes, size_t length, bool visiting, Text *device);

/* The same with no limit on the file's size, for a caller that has read all of it. */
bool import_whole_file(Session *session, const char *bytes, size_t length, bool visiting,
                       Text *device);
