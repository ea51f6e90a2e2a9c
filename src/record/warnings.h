/* What a reader passed over that the writer may have meant. */
#pragma once

#include "core/text.h"

/* Starts zeroed. Each warning is a line of `text`; past a few dozen, they are only counted. */
typedef struct {
    Text text;
    int count;
    int lines_before; /* in a file of several records, above the one that is being read */
} Warnings;

PRINTF_LIKE(3) void add_warning(Warnings *warnings, int line, const char *format, ...);

/* Adds those of another record of the same file. */
void warnings_add(Warnings *warnings, const Warnings *more);

/* Says how many were only counted. */
void warnings_finish(Warnings *warnings);
