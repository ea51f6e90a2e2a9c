/* Errors carry their cause as a sentence. Each helper returns false, for `return fail(...)`. */
#pragma once

#include "core/text.h"
#include "crisscross.h"

typedef crisscross_error Error;

PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);

/* Adds a sentence to an error that is already set. */
PRINTF_LIKE(2) void error_add(Error *error, const char *format, ...);

/* Puts "Line 3: " before the message, if the error has a line. Returns the error. */
Error *with_line_number(Error *error);

/* Macros, so that the compiler and the static analyser see the false. */
#define fail(error, ...) (error_set(error, __VA_ARGS__), false)
#define OUT_OF_MEMORY "Out of memory. Nothing was changed."
#define out_of_memory(error) fail(error, OUT_OF_MEMORY)

/* For a caller that ignores other errors. */
static inline bool is_out_of_memory(const Error *error) {
    return same(error->message, OUT_OF_MEMORY);
}

static inline bool fail_at_line(Error *error, int line) {
    error->line = line;
    return false;
}

/* True if every write to `text` succeeded. */
static inline bool text_is_whole(const Text *text, Error *error) {
    return !text->failed || out_of_memory(error);
}
