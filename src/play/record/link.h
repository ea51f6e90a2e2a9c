/* A record as the fragment of an address: "crossways?size=5&first=red&moves=c3-c4,c4-d4&v=1".
 * The version comes last, so that a link that has been cut short is noticed. */
#pragma once

#include "play/record/record.h"

enum { MAX_LINK = 16 * 1024 };

/* Writes the first `plies` moves. `puzzle` is a grade's name, or NULL for a game. */
void link_write(const Record *record, int plies, const char *puzzle, Text *fragment);

/* `puzzle` comes back empty for a game. On failure there is nothing to free. */
bool link_read(const char *fragment, Record *record, Name *puzzle, Error *error);
