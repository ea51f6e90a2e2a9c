/* Why a command did nothing. */
#pragma once

#include "play/session.h"

/* Words the session's refusal. It needs no memory, since a lack of that may be the cause. */
void word_refusal(const Session *session, Error *words);
