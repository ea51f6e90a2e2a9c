/* Walks through text that is made of "name: value" headers and other lines. */
#pragma once

#include "core/error.h"

typedef struct {
    const char *rest;  /* what has not been read */
    int number;        /* of the current line, from 1 */
    Text raw;          /* the current line as written */
    Text simple;       /* storage for the next two */
    const char *name;  /* simplified; NULL if the line is no header */
    const char *value; /* simplified, without any comment; the whole line if it is no header */
} Lines;

/* Goes back to the start of `text`. `lines` starts zeroed, and keeps its buffers. */
void lines_rewind(Lines *lines, const char *text);

/* False at the end, or when memory runs out, which lines_close reports. */
bool lines_next(Lines *lines);

/* Moves to the next header with this name. */
bool lines_find(Lines *lines, const char *name);

/* Frees the buffers and returns `succeeded`, unless memory ran out along the way. */
bool lines_close(Lines *lines, bool succeeded, Error *error);
