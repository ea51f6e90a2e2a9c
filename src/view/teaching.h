/* What the screen for teachers and designers needs to know of each game. */
#pragma once

#include "core/text.h"

void write_teaching(Text *json);
