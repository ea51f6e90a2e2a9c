/* The row of buttons that is always in view. A button keeps its place for as long as the row is
 * for the same thing, so that nothing slides under a finger. */
#pragma once

#include "play/mode.h"

void write_bar(const Session *session, const Display *display, Text *json);
