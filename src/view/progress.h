/* What the first screen says of the person's progress: today's puzzles, the streak, the ladders. */
#pragma once

#include "play/session.h"

void write_progress(const Session *session, Text *json);
