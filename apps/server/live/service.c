/* Starts and stops live play, and runs its periodic maintenance. */
#include "live/service.h"

#include <event2/event.h>
#include <sodium.h>
#include <stdlib.h>

#include "live/expiry.h"

enum {
    SWEEP_INTERVAL_MS = 60 * 60 * 1000,
    /* A vacuum blocks every game, so the pause after it is this many times its duration. */
    VACUUM_SPACING = 1000,
};

static const struct timeval maintenance_interval = {.tv_sec = 1};

static void sweep(LiveService *live) {
    Text removed = {0};
    database_remove_idle(live->database, &removed);
    for (size_t at = 0; at < removed.length; at += DIGEST_LENGTH) {
        Digest id = digest_read(removed.chars + at, DIGEST_LENGTH);
        subscribers_publish_stored(live->subscribers, &id);
    }
    text_free(&removed);
}

static void on_maintenance(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    LiveService *live = context;
    if (monotonic_ms() >= live->next_sweep) {
        live->next_sweep = monotonic_ms() + SWEEP_INTERVAL_MS;
        sweep(live);
    }
    int64_t began = monotonic_ms();
    if (began >= live->next_vacuum) {
        database_vacuum(live->database);
        int64_t pause = VACUUM_SPACING * (monotonic_ms() - began);
        live->next_vacuum = began + (pause < SWEEP_INTERVAL_MS ? pause : SWEEP_INTERVAL_MS);
    }
}

bool live_service_start(LiveService *live, struct event_base *loop, const char *path,
                        int most_streams) {
    if (sodium_init() < 0)
        return fail(&live->why_off, "the server has no source of random numbers");
    live->database = database_open(path, &live->why_off);
    if (!live->database)
        return false;
    live->quotas = quota_table_new();
    live->passes = passes_new();
    live->subscribers = subscribers_new(loop, live->database, most_streams);
    live->batch = batch_new(loop, live->database, live->subscribers);
    live->arbiter = arbiter_new(loop, live->database, live->batch);
    live->maintenance = event_new(loop, -1, EV_PERSIST, on_maintenance, live);
    if (!live->quotas || !live->passes || !live->subscribers || !live->batch || !live->arbiter ||
        !live->maintenance || event_add(live->maintenance, &maintenance_interval) != 0) {
        live_service_stop(live);
        return fail(&live->why_off, "the server is out of memory");
    }
    on_maintenance(-1, EV_TIMEOUT, live);
    return true;
}

void live_service_stop(LiveService *live) {
    if (live->maintenance)
        event_free(live->maintenance);
    arbiter_free(live->arbiter);
    batch_free(live->batch);
    subscribers_free(live->subscribers);
    database_close(live->database);
    passes_free(live->passes);
    free(live->quotas);
    *live = (LiveService){.why_off = live->why_off, .address = live->address};
}
