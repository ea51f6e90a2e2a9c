/* What stays beside the latest reply: a task, a forecast, a review's chart or the ending. */
#pragma once

#include "play/mode.h"

void write_panel(const Session *session, const Display *display, Text *json);
