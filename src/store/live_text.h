/* The headers of a saved game that is live. They hold its key, so no file has them. */
#pragma once

#include "play/live.h"
#include "store/fields.h"

enum { MOST_COUNTED = 1000000000 };

void live_write(const Live *live, Text *headers);
void live_read(Fields *fields, Live *live);

/* Empty unless the text is 32 hex digits. */
Token token_from(const char *text);
