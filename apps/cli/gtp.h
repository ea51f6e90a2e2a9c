/* The engine's side of GTP version 2, without the I/O: a line in, its response out. */
#pragma once

#include "record/record.h"

typedef struct {
    Record record;
    Position position;
    ShortString level; /* by name, so that it outlasts a change of game */
    uint64_t seed;
    Cache cache;
    bool quit;
} Engine;

Engine engine_new(const char *level, uint64_t seed);
void engine_free(Engine *engine);

/* Adds the whole response, or nothing for a blank line or a comment. */
void engine_answer(Engine *engine, const char *line, Text *response);
