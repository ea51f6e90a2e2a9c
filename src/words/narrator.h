/* Events in words. */
#pragma once

#include "play/session.h"
#include "words/reply.h"

/* Words an event of the latest change, as things stand after it. `earlier` is the reply
 * that may be asked for again. */
void narrate(const Session *session, const Event *event, const char *earlier, Reply *reply);

/* Whether there are words for a kind of event that is not a refusal. */
bool can_narrate(EventKind kind);
