/* Who wins a starting position, and how often it is drawn. This can take a second or so. */
#pragma once

#include "core/forecast.h"

typedef void ReportProgress(int done, int total);

/* The rates are left at 0 in a game without SelfPlay. `report` may be NULL. */
bool find_prospects(const Rules *rules, Cache *cache, ReportProgress *report, Forecast *forecast,
                    Error *error);
