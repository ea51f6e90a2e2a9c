/* Headers as people write them: in bold, in a table, by another name, or misspelt. */
#pragma once

#include "core/text.h"

/* Weakest first. */
typedef enum {
    UNLIKE,
    MENTIONS, /* its name has the known one in it, as in "class size" */
    MISSPELT,
    ALIKE,
} Likeness;

/* How like the header `known` a whole simplified line is. Unless it is UNLIKE, gives its value. */
Likeness likeness_to(const char *line, const char *known, Text *value);
