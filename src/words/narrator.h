/* Events in words. */
#pragma once

#include "play/session.h"
#include "words/reply.h"

/* Words the events of the latest change. `earlier` is the reply that may be asked for again. */
void narrate_change(const Session *session, const char *earlier, Reply *reply);

/* Words one event by itself. */
void narrate(const Session *session, const Event *event, Reply *reply);

/* Whether there are words for a kind of event that is not a refusal. */
bool can_narrate(EventKind kind);
