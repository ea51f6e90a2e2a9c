/* Trying a mistake again, in words. */
#pragma once

#include "play/session.h"

/* "Mistake 1 of 2", or "Mistake" until the review is known. */
ShortString try_title(const Session *session);

/* What was played, and what to look for. */
void say_try_task(const Session *session, Text *text);

void say_try_success(const Session *session, Text *text);

/* Why a try at this or at a puzzle fails. It never names the answer. */
void say_wrong_try(const Session *session, Move move, Text *text);
