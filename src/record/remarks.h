/* What a record's text holds besides the game, and so would lose by being written back. */
#pragma once

#include "record/record.h"

/* Whether the text that a record was read from has comments, remarks, a title or any other words
 * that the record does not. Also true when memory runs out. */
bool has_remarks(const char *text, const Record *record);
