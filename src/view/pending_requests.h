/* What the page must do for its live games, as JSON. */
#pragma once

#include "play/session.h"

/* The games to hear about, the most urgent first, and the requests to send. */
void write_pending_requests(const Session *session, Text *json);
