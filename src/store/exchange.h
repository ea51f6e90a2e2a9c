/* Games that come into a session from files and links, and go out as links. */
#pragma once

#include "play/session.h"

/* Whether a file, or its start, is within the limit for what it holds. */
bool fits_import(const char *bytes, size_t length);

/* Keeps a game that came from outside, and opens it. Takes it over. */
bool open_imported(Session *session, Kept game, bool visiting);

/* Takes in a record, a backup, or what was set aside. A single game is opened. As a visit, a record
 * that names no seats gets two people; otherwise it gets those of the person's own game.
 * Adds a backup's line for the front end to `device`. */
bool import_file(Session *session, const char *bytes, size_t length, bool visiting, Text *device);

bool open_link(Session *session, const char *fragment);

/* Notes that the open game may now be sent to a friend. */
bool offer_game(Session *session);

void write_link(const Session *session, Text *fragment);

/* The link by which anyone can watch a live game. An invitation or a key may follow it. */
void write_live_link(const Kept *game, Text *fragment);
