/* A player's reason for a move, in words. */
#pragma once

#include "coach/reason.h"

/* A sentence about "it", the move. Nothing for a quiet one. */
void say_reason(const Rules *rules, const Reason *reason, Perspective pov, Text *text);
