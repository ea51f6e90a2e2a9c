/* What the page must do for its live games. */
#pragma once

#include "play/session.h"

/* The games to hear about, and the requests to send. `name` is the person's, for joining. */
void write_errands(const Session *session, const char *name, Text *json);
