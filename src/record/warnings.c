#include "record/warnings.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_WARNINGS = 50 };

void add_warning(Warnings *warnings, int line, const char *format, ...) {
    if (++warnings->count > MOST_WARNINGS)
        return;
    char sentence[450];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    text_addf(&warnings->text, "Line %d: %s\n", warnings->lines_before + line, sentence);
}

void warnings_add(Warnings *warnings, const Warnings *more) {
    const char *start = text_chars(&more->text);
    const char *end = start;
    for (int room = MOST_WARNINGS - warnings->count; room > 0 && *end; room--)
        end = after_line(end);
    text_add_bytes(&warnings->text, start, (size_t)(end - start));
    warnings->count += more->count;
}

void warnings_finish(Warnings *warnings) {
    int more = warnings->count - MOST_WARNINGS;
    if (more > 0)
        text_addf(&warnings->text, "There %s %d more like these.\n", more == 1 ? "is" : "are",
                  more);
}
