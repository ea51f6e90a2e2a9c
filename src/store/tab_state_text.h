/* A tab state as text. Of a game that is kept it holds only an outline. */
#pragma once

#include "play/tab_state.h"

void tab_state_write(const TabState *tab, Text *text);

/* On failure there is nothing to free. */
bool tab_state_read(const char *text, TabState *tab, Error *error);
