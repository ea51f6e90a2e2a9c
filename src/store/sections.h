/* Several texts in one, each under a line "=== KEY". No line of a record starts like that. */
#pragma once

#include "core/text.h"

void add_section(Text *text, const char *key);

/* Steps `at` past the next section, and replaces `body` with its text. False if there is none. */
bool next_section(const char **at, ShortString *key, Text *body);
