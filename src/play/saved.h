/* A session as text, to store on a device or to hand to another thread. docs/formats.md describes
 * it. Settings that belong to the device, and what the coach is showing, are left out. */
#pragma once

#include "play/session.h"

void session_save(const Session *session, Text *text);

/* A new session from saved text, or NULL if that is damaged or from a newer release. */
Session *session_restore(const char *saved, Error *error);
