/* A tab state as text. A game that is in the library is written without its moves. */
#pragma once

#include "play/tab_state.h"

void tab_state_write(const TabState *tab, Text *text);

/* On failure there is nothing to free. */
bool tab_state_read(const char *text, TabState *tab, Error *error);
