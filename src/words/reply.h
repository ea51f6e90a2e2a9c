/* What one change has to say. */
#pragma once

#include "core/text.h"

/* The text is complete, for the log and the terminal. The page prints it but for its asides, which
 * the board and the caption show instead. Starts zeroed. */
typedef struct {
    Text text;
    Text asides;         /* a flag for each byte of the text, as far as the last aside */
    ShortString caption; /* about a dozen plain words, with no coordinates and no typed command */
} Reply;

/* Makes an aside of all that has been written since the text was `from` bytes long. */
static inline void mark_aside(Reply *reply, size_t from) {
    text_truncate(&reply->asides, from);
    for (size_t at = reply->asides.length; at < reply->text.length; at++)
        text_add_bytes(&reply->asides, at >= from ? "\1" : "\0", 1);
    reply->text.failed |= reply->asides.failed;
}

static inline void say_aside(Reply *reply, const char *sentence) {
    size_t from = reply->text.length;
    say(&reply->text, "%s", sentence);
    mark_aside(reply, from);
}

static inline bool is_aside(const Reply *reply, size_t at) {
    return at < reply->asides.length && reply->asides.chars[at];
}
