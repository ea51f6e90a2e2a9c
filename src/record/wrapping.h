/* Which of the lines under a header go on with its list. These take text as it was written. */
#pragma once

#include "core/text.h"

/* How many lines from `next` on belong to the line `header`: those that are indented under it. One
 * that still awaits its list takes unindented ones too, up to a blank line or a header. */
int count_wrapped(const char *header, const char *next, bool awaits_list);

bool is_blank_line(const char *line);

/* Whether a line is not blank, a comment, a header or a numbered turn. */
bool is_plain_line(const char *line);

/* Simplified, and without its margin. */
ShortString start_of_line(const char *line);

bool ends_in_comma(const char *line);

/* Whether the plain lines from `next` on stand apart from more moves below, or above a header that
 * belongs before the moves. */
bool comes_before_moves(const char *next);
