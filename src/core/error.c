/* Formats error messages. */
#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, const char *format, ...) {
    error->line = 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void error_add(Error *error, const char *format, ...) {
    size_t used = strlen(error->message);
    if (used + 2 >= sizeof error->message)
        return;
    error->message[used++] = ' ';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
}

Error *with_line_number(Error *error) {
    Error cause = *error;
    if (cause.line)
        error_set(error, "Line %d: %s", cause.line, cause.message);
    return error;
}
