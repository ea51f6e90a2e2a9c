/* Takes games from files, backups, links and format 1 into the library. An incoming game may add
 * moves to a saved one, but never removes or changes any: if the two differ, both are saved.
 *
 * Each function borrows `incoming`, and sets its id to that of the saved game that now holds it. */
#pragma once

#include "play/library.h"

typedef enum {
    MERGE_ADDED,
    MERGE_APART, /* added beside a game of the same family that went another way */
    MERGE_SAME,
    MERGE_BEHIND, /* the saved game has gone further */
    MERGE_CONTINUED,
} Merge;

/* For a game that says who played each side. */
bool merge_game(Library *library, SavedGame *incoming, Merge *merge, Error *error);

/* For a link, which does not. With `no_id`, the link is matched by its moves, and its id is used
 * only if it becomes a new game. */
bool merge_link(Library *library, SavedGame *incoming, Merge *merge, Error *error);
