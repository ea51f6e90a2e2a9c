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
    ShortString text; /* truncated to fit */
} Response;

/* Runs a shell command in a process group of its own. */
bool child_start(Child *child, const char *command, int timeout_seconds, Error *error);

/* Sends a command. If no well-formed response comes in time, the error completes "The engine ...".
 */
bool child_request(Child *child, const char *command, Response *response, Error *error);

/* Send this to every child before stopping any, so that their grace periods overlap. */
void child_send_quit(Child *child);

/* Waits out the grace period, and kills what is left of its process group. */
void child_stop(Child *child);
