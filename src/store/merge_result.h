/* What came of a game from outside. */
#pragma once

#include "play/library.h"

typedef enum {
    MERGE_ADDED,
    MERGE_APART, /* added beside a game of the same family that went another way */
    MERGE_SAME,
    MERGE_BEHIND, /* the saved game has gone further */
    MERGE_CONTINUED,
} Merge;
