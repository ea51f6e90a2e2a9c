#include "live/service.h"

#include <event2/event.h>
#include <sodium.h>
#include <stdlib.h>

#include "live/monotonic.h"

enum {
    SWEEP_INTERVAL_MS = 60 * 60 * 1000,
    /* A scrub holds up every game, so it may take only one part in this many of the time. */
    SCRUB_SPACING = 1000,
};

static const struct timeval upkeep_interval = {.tv_sec = 1};

static void sweep(LiveService *live) {
    Text removed = {0};
    database_remove_idle(live->database, &removed);
    for (size_t at = 0; at < removed.length; at += DIGEST_LENGTH) {
        Digest id = digest_read(removed.chars + at, DIGEST_LENGTH);
        subscribers_tell_stored(live->subscribers, &id);
    }
    text_free(&removed);
}

static void keep_up(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    LiveService *live = context;
    if (monotonic_ms() >= live->next_sweep) {
        live->next_sweep = monotonic_ms() + SWEEP_INTERVAL_MS;
        sweep(live);
    }
    int64_t began = monotonic_ms();
    if (began >= live->next_scrub) {
        database_scrub(live->database);
        int64_t pause = SCRUB_SPACING * (monotonic_ms() - began);
        live->next_scrub = began + (pause < SWEEP_INTERVAL_MS ? pause : SWEEP_INTERVAL_MS);
    }
}

bool live_service_start(LiveService *live, struct event_base *loop, const char *path,
                        int most_streams) {
    if (sodium_init() < 0)
        return fail(&live->why_off, "the server has no source of random numbers");
    live->database = database_open(path, &live->why_off);
    if (!live->database)
        return false;
    live->callers = callers_new();
    live->passes = passes_new();
    live->subscribers = subscribers_new(loop, live->database, most_streams);
    live->batch = batch_new(loop, live->database, live->subscribers);
    live->upkeep = event_new(loop, -1, EV_PERSIST, keep_up, live);
    if (!live->callers || !live->passes || !live->subscribers || !live->batch || !live->upkeep ||
        event_add(live->upkeep, &upkeep_interval) != 0) {
        live_service_stop(live);
        return fail(&live->why_off, "the server is out of memory");
    }
    keep_up(-1, EV_TIMEOUT, live);
    return true;
}

void live_service_stop(LiveService *live) {
    if (live->upkeep)
        event_free(live->upkeep);
    batch_free(live->batch);
    subscribers_free(live->subscribers);
    database_close(live->database);
    passes_free(live->passes);
    free(live->callers);
    *live = (LiveService){.why_off = live->why_off, .address = live->address};
}
