/* Which of the lines under a header go on with its list. These take text as it was written. */
#pragma once

#include <stdbool.h>

/* How many lines from `next` on belong to the line `header`: those that are indented under it. One
 * that still awaits its list takes unindented ones too, up to a blank line or a header. */
int count_wrapped(const char *header, const char *next, bool awaits_list);

/* Whether the lines from `next` on, which end a setup, may be more of it: the setup is empty, or a
 * header that belongs above the moves comes straight after them. */
bool may_go_on_unindented(const char *next, bool is_empty);
