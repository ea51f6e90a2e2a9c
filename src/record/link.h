/* A record as the fragment of an address: "crossways?size=5&first=red&moves=c3-c4,c4-d4&v=1".
 * The version comes last, so that a link that has been cut short is noticed. */
#pragma once

#include "record/record.h"

enum { MAX_LINK = 16 * 1024 };

/* What a link may hold besides its record. */
typedef struct {
    ShortString puzzle; /* a grade's name; empty for a game */
    /* What to open with the record, if not a game: see play/activities/linked.h. */
    ShortString opening;
    bool boardless; /* the opening says it all, so of the record only the game is written */
    /* The same in every link of one game; or 0. Its field has no name, because the first release's
     * page, which a friend may have installed, refuses unknown names but skips numbers. */
    uint64_t id;
    /* The rest is only for a game whose players keep their sides. */
    bool fixed_sides;
    Side sender;
    ShortString names[2];
} LinkExtras;

void link_write(const Record *record, const LinkExtras *extras, Text *fragment);

/* On failure there is nothing to free. */
bool link_read(const char *fragment, Record *record, LinkExtras *extras, Error *error);

/* Undoes what mail and chat programs do to a link, in place: escapes, tracking fields, text after
 * the version, and trailing punctuation if it has no fields. A truncated link is never made to look
 * whole. */
void tidy_fragment(char *fragment);
