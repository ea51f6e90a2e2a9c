#include "live/service.h"

#include <event2/event.h>
#include <sodium.h>
#include <stdlib.h>

static const struct timeval sweep_interval = {.tv_sec = 60 * 60};

static void sweep(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    LiveService *live = context;
    Text removed = {0};
    database_remove_idle(live->database, &removed);
    for (size_t at = 0; at < removed.length; at += DIGEST_LENGTH) {
        Digest id = digest_read(removed.chars + at, DIGEST_LENGTH);
        audience_tell_stored(live->audience, &id);
    }
    text_free(&removed);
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
    live->audience = audience_new(loop, live->database, most_streams);
    live->batch = batch_new(loop, live->database, live->audience);
    live->sweeper = event_new(loop, -1, EV_PERSIST, sweep, live);
    if (!live->callers || !live->passes || !live->audience || !live->batch || !live->sweeper ||
        event_add(live->sweeper, &sweep_interval) != 0) {
        live_service_stop(live);
        return fail(&live->why_off, "the server is out of memory");
    }
    sweep(-1, EV_TIMEOUT, live);
    return true;
}

void live_service_stop(LiveService *live) {
    if (live->sweeper)
        event_free(live->sweeper);
    batch_free(live->batch);
    audience_free(live->audience);
    database_close(live->database);
    passes_free(live->passes);
    free(live->callers);
    *live = (LiveService){.why_off = live->why_off, .address = live->address};
}
