/* What to do once a game has ended. */
#pragma once

#include "core/text.h"

/* A button, and the line that it types. With no line, it shares the game. */
typedef struct {
    ShortString label;
    ShortString line;
} NextStep;
