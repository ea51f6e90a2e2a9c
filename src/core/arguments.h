/* Named arguments, as the page passes them to the engine. A value is any text. */
#pragma once

#include "core/error.h"

/* A name, its value, the next name and so on, each ended by a NUL. An empty name ends the list. A
 * member of a nested object has a name such as "score.red". */
typedef struct {
    const char *list;
} ArgumentList;

/* Takes the first argument off the list. False if there is none. */
bool next_argument(ArgumentList *arguments, const char **name, const char **value);

/* Empty if it is missing. */
const char *argument_text(ArgumentList arguments, const char *name);

/* Whether it is "true". */
bool argument_flag(ArgumentList arguments, const char *name);

bool argument_number(ArgumentList arguments, const char *name, uint64_t most, uint64_t *number,
                     Error *error);
