/* An outside program, spoken to in GTP through pipes. */
#pragma once

#include <sys/types.h>

#include "core/error.h"

typedef struct {
    pid_t pid; /* 0 when it is not running */
    int to;
    int from;
    int timeout_seconds;
    int64_t quit_deadline_ms;
} Child;

typedef struct {
    bool success;
    ShortString text; /* the start of it */
} Response;

/* Runs a shell command in a process group of its own. */
bool child_start(Child *child, const char *command, int timeout_seconds, Error *error);

/* Fails, with a cause that completes "The engine ...", if no well-formed response comes in time. */
bool child_ask(Child *child, const char *command, Response *response, Error *error);

/* Asks it to quit. Dismiss all before stopping any, so that their moments of grace overlap. */
void child_dismiss(Child *child);

/* Ends whatever is left of a dismissed child's group. */
void child_stop(Child *child);
