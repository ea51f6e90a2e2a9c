#include "record/reader.h"

#include <string.h>

bool reader_next(Reader *reader) {
    Text *whole = &reader->whole;
    if (whole->failed || !lines_next(&reader->lines))
        return false;
    text_clear(whole);
    text_add(whole, text_chars(&reader->lines.raw));
    if (whole->failed)
        return false;
    simplify(whole->chars);
    /* "Turn #3" is no comment. */
    char *mark = strchr(whole->chars, '#');
    if (mark && is_digit(mark[1]) && mark - whole->chars == 5 &&
        (starts_with(whole->chars, "turn") || starts_with(whole->chars, "move")))
        *mark = ' ';
    whole->chars[strcspn(whole->chars, "#")] = '\0';
    whole->length = strlen(whole->chars);
    return true;
}
