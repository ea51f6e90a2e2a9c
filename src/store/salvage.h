/* Gets the moves out of stored values that were set aside as damaged or too new. */
#pragma once

#include "store/backup.h"

/* Whether the text is such values, each under a line "# damaged:KEY". */
bool is_set_aside(const char *text);

/* Each record in it becomes a bare game, with its moves as far as they can be read. */
bool salvage(Library *library, const char *text, int64_t now, Intake *intake, Error *error);
