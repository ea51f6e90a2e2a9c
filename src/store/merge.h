/* Games that come from outside: files, backups, links and older releases. A saved game is only ever
 * made longer by one. Whatever would change it in another way is kept beside it.
 *
 * Each function borrows `incoming`, and sets its id to that of the game that now stands for it. */
#pragma once

#include "store/merge_result.h"

/* For a game that names its own seats. */
bool merge_game(Library *library, SavedGame *incoming, Merge *merge, Error *error);

/* For a link, which names no seats. With `no_id`, its family is used only if it is added. */
bool merge_link(Library *library, SavedGame *incoming, Merge *merge, Error *error);
