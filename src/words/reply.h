/* What one change has to say. */
#pragma once

#include "core/text.h"

enum { MOST_ASIDES = 8 };

/* An aside is for a listener. The page shows the same thing in another way, so it does not print
 * it as well. Starts zeroed. */
typedef struct {
    Text text;
    size_t asides[MOST_ASIDES][2]; /* where each starts and ends */
    int aside_count;
} Reply;

/* Makes an aside of all that has been written since the text was `from` bytes long. */
static inline void mark_aside(Reply *reply, size_t from) {
    if (reply->aside_count == MOST_ASIDES)
        return;
    reply->asides[reply->aside_count][0] = from;
    reply->asides[reply->aside_count++][1] = reply->text.length;
}
