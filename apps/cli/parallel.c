/* A pool of threads that take numbered tasks from one counter. */
#include "parallel.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "clock.h"

typedef struct {
    Task *task;
    void *context;
    uint64_t count;
    const char *things; /* NULL for no progress line */
    _Atomic uint64_t next;
    atomic_bool failed;
} Pool;

typedef struct {
    Pool *pool;
    pthread_t thread;
    uint64_t failed_task; /* UINT64_MAX if none did */
    int number;
    Error error;
} Worker;

int count_cores(void) {
    int64_t cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MOST_JOBS ? MOST_JOBS : (int)cores;
}

static void show_progress(const Pool *pool, uint64_t index, int64_t *last_shown) {
    int64_t tenths = now_ms() / 100;
    if (tenths != *last_shown)
        fprintf(stderr, "\r%" PRIu64 " of %" PRIu64 " %s (%" PRIu64 "%%)", index, pool->count,
                pool->things, 100 * index / pool->count);
    *last_shown = tenths;
}

static void *work(void *argument) {
    Worker *worker = argument;
    Pool *pool = worker->pool;
    int64_t last_shown = 0;
    Cache cache = {0};
    for (uint64_t index; !pool->failed && (index = pool->next++) < pool->count;) {
        if (worker->number == 0 && pool->things)
            show_progress(pool, index, &last_shown);
        if (!pool->task(pool->context, worker->number, index, &cache, &worker->error)) {
            worker->failed_task = index;
            pool->failed = true;
        }
    }
    cache_free(&cache);
    return NULL;
}

int run_in_parallel(Task *task, void *context, uint64_t count, int jobs, const char *things,
                    Error *error) {
    enum { STACK_BYTES = 1024 * 1024 };
    Pool pool = {task, context, count, isatty(STDERR_FILENO) ? things : NULL, 0, false};
    Worker workers[MOST_JOBS];
    for (int i = 0; i < MOST_JOBS; i++)
        workers[i] = (Worker){&pool, .number = i, .failed_task = UINT64_MAX};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* This thread is worker 0. If others cannot be had, fewer do the same work. */
    int started = 1;
    while (started < jobs &&
           pthread_create(&workers[started].thread, &attributes, work, &workers[started]) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work(&workers[0]);
    int first = 0;
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        if (workers[i].failed_task < workers[first].failed_task)
            first = i;
    }
    if (pool.things)
        fprintf(stderr, "\r%*s\r", 60, "");
    *error = workers[first].error;
    return pool.failed ? first : -1;
}
