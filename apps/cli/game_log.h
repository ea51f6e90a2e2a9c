/* The file of --records. It gets the finished games in order, however the program ends. */
#pragma once

#include <pthread.h>
#include <signal.h>

#include "record/record.h"

typedef struct {
    const char *path;
    Text *games; /* empty until they are finished */
    uint64_t count;
    pthread_mutex_t lock; /* of the games and the file */
    sigset_t signals;
    pthread_t watcher;
} GameLog;

/* Call it before any other thread is started. Until it is closed, a signal such as Ctrl-C writes
 * the file before it ends the program. */
bool game_log_open(GameLog *log, const char *path, uint64_t count, Error *error);

/* Any thread may add a game. */
bool game_log_add(GameLog *log, uint64_t index, const Record *record, Error *error);

/* Writes the file, unless no game was finished. */
bool game_log_close(GameLog *log, Error *error);
