/* crisscross survey crossways: head starts, played out and ranked. */
#pragma once

#include "cli.h"

bool has_head_starts(const Game *game);

/* Returns the exit status. */
int survey_starts(const Arguments *arguments, const Rules *rules, int level, int jobs);
