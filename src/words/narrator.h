/* Events in words. */
#pragma once

#include "play/session.h"

/* Words an event of the latest change, as things stand after it. */
void narrate(const Session *session, const Event *event, Text *text);

/* Whether there are words for a kind of event that is not a refusal. */
bool can_narrate(EventKind kind);
