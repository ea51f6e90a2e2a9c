/* The headers of a saved game that is live. They hold its key, so no file has them. */
#pragma once

#include "play/live.h"
#include "store/fields.h"

enum { MOST_COUNTED = 1000000000 };

void live_write(const Live *live, Text *headers);
void live_read(Fields *fields, Live *live);

/* A field that is 32 hex digits; empty if it is anything else. */
Token token_field(Fields *fields, const char *name);
