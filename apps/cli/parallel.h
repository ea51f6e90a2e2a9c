/* Spreads numbered tasks over threads, with a progress line when stderr is a terminal. */
#pragma once

#include "cli.h"

enum { MOST_JOBS = 256 };

/* `worker` is below the number of jobs, and no two tasks with the same one run at once. */
typedef bool Task(void *context, int worker, uint64_t index);

/* --jobs, or else the number of cores. */
bool read_jobs(const Arguments *arguments, int *jobs, Error *error);

/* Tasks start in order, and none starts after a failure. So the first task to fail is the same at
 * any number of jobs. Returns its worker, or -1 if all succeeded. */
int run_in_parallel(Task *task, void *context, uint64_t count, int jobs, const char *things);
