/* Who wins a starting position, and how often it is drawn. This can take a second or so. */
#pragma once

#include "core/game.h"

typedef void ReportProgress(int done, int total);

/* Sentences that suit any listener. `report` may be NULL. */
bool say_verdict(const Rules *rules, Cache *cache, ReportProgress *report, Text *text,
                 Error *error);
