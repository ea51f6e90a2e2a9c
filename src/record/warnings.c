#include "record/warnings.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_WARNINGS = 50 };

void warn(Warnings *warnings, int line, const char *format, ...) {
    if (++warnings->count > MOST_WARNINGS)
        return;
    char sentence[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    text_addf(&warnings->text, "Line %d: %s\n", line, sentence);
}

void warnings_finish(Warnings *warnings) {
    int more = warnings->count - MOST_WARNINGS;
    if (more > 0)
        text_addf(&warnings->text, "There %s %d more like these.\n", more == 1 ? "is" : "are",
                  more);
}
