/* What stays beside the latest reply: a task, a forecast, a review's chart or the ending. */
#pragma once

#include "play/mode.h"

/* Of a review of the open game, which need not be finished. */
void write_chart(const Session *session, const Review *review, Text *json);

void write_panel(const Session *session, const Display *display, Text *json);
