#include "game_log.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "match_player.h"

static bool save(const GameLog *log, Error *error) {
    Text all = {0};
    uint64_t finished = 0;
    for (uint64_t i = 0; i < log->count; i++)
        if (log->games[i].length > 0)
            text_addf(&all, "%s%s", finished++ ? "\n" : "", log->games[i].chars);
    bool saved = finished == 0 ||
                 (text_is_whole(&all, error) && write_file_atomically(log->path, &all, error));
    text_free(&all);
    if (saved && finished > 0 && finished < log->count)
        fprintf(stderr, "crisscross: Wrote %" PRIu64 " of %" PRIu64 " games to %s.\n", finished,
                log->count, shown_path(log->path).chars);
    return saved;
}

/* It does not wait for the games in play, since an engine may think for a long time. */
static void *save_on_signal(void *argument) {
    GameLog *log = argument;
    int received;
    sigwait(&log->signals, &received);
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, NULL);
    pthread_mutex_lock(&log->lock);
    if (isatty(STDERR_FILENO))
        fputc('\n', stderr); /* after the progress line */
    Error error;
    if (!save(log, &error))
        report_failure(&error);
    raise(received);
    pthread_sigmask(SIG_UNBLOCK, &log->signals, NULL);
    return NULL;
}

/* So that a long run is not lost to a mistyped folder. */
static bool check_folder(const char *path, Error *error) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    return access(path, F_OK) == 0 || access(dirname(copy), W_OK) == 0 ||
           fail(error, "Cannot save %s: %s.", shown_path(path).chars, strerror(errno));
}

bool game_log_open(GameLog *log, const char *path, uint64_t count, Error *error) {
    if (!check_folder(path, error))
        return false;
    *log = (GameLog){path, calloc(count, sizeof *log->games), count, PTHREAD_MUTEX_INITIALIZER,
                     .signals = ending_signals()};
    if (!log->games)
        return out_of_memory(error);
    pthread_sigmask(SIG_BLOCK, &log->signals, NULL);
    int failure = pthread_create(&log->watcher, NULL, save_on_signal, log);
    if (failure)
        free(log->games);
    return !failure || fail(error, "Cannot start a thread: %s.", strerror(failure));
}

bool game_log_add(GameLog *log, uint64_t index, const Record *record, Error *error) {
    Text text = {0};
    record_write(record, &text);
    if (text.failed) {
        text_free(&text);
        return out_of_memory(error);
    }
    pthread_mutex_lock(&log->lock);
    log->games[index] = text;
    pthread_mutex_unlock(&log->lock);
    return true;
}

bool game_log_close(GameLog *log, Error *error) {
    pthread_cancel(log->watcher);
    pthread_join(log->watcher, NULL);
    bool saved = save(log, error);
    pthread_sigmask(SIG_UNBLOCK, &log->signals, NULL);
    for (uint64_t i = 0; i < log->count; i++)
        text_free(&log->games[i]);
    free(log->games);
    return saved;
}
