/* Spreads numbered tasks over threads, with a progress line when stderr is a terminal. */
#pragma once

#include "cli.h"

/* `worker` numbers the thread, from 0. Each thread has its own cache and error. */
typedef bool Task(void *context, int worker, uint64_t index, Cache *cache, Error *error);

enum { MOST_JOBS = 256 };

int count_cores(void);

/* --jobs, or else the number of cores. */
static inline bool read_jobs(const Arguments *arguments, int *jobs, Error *error) {
    uint64_t count = (uint64_t)count_cores();
    bool read = read_number_option(arguments, OPTION_JOBS, 1, MOST_JOBS, &count, error);
    *jobs = (int)count;
    return read;
}

/* Tasks start in order, and none starts after a failure. So the first task to fail is the same at
 * any number of jobs. Gives its error and returns its worker, or returns -1 if all succeeded. */
int run_in_parallel(Task *task, void *context, uint64_t count, int jobs, const char *things,
                    Error *error);
