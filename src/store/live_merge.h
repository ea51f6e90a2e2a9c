/* Two versions of a live game are ordered as its server orders them, and are never matched by their
 * moves. The later one counts. */
#pragma once

#include "store/merge.h"

/* Whether `one` is an earlier state of the game on its server than `another`. */
bool is_earlier(const SavedGame *one, const SavedGame *another);

/* Gives a game the state of another version. Its seat and its pending request stay, and so do its
 * unsent moves if they still follow. */
bool take_state(SavedGame *game, const SavedGame *version, Error *error);

/* Seats the person in a game that they were watching. */
void take_seat(SavedGame *game, Side side);

/* Saves a live game, and erases its duplicates, such as an imported download of it. A game that is
 * new or was deleted may be given another id. */
bool put_live(Library *library, SavedGame *game, Error *error);

/* These borrow `incoming`, and set its id as those in merge.h do. */

/* For a live game from a backup. */
bool merge_live(Library *library, SavedGame *incoming, Merge *merge, Error *error);

/* For any other game from a file. Leaves `merge` alone unless it is a download of a live one. */
bool merge_download(Library *library, SavedGame *incoming, Merge *merge, Error *error);

/* The same for a link. If it says that a friend has gone on by links, the live game here does so
 * too, and the link is left to be merged with that. */
bool merge_live_link(Library *library, SavedGame *incoming, Merge *merge, Error *error);
