/* The live API, and all the state that it needs. */
#pragma once

#include "live/arbiter.h"
#include "live/batch.h"
#include "live/quota.h"

typedef struct {
    Database *database;  /* NULL while live play is off */
    Error why_off;       /* a clause */
    ShortString address; /* that other computers can use; or empty */
    Subscribers *subscribers;
    Batch *batch;
    Arbiter *arbiter;
    QuotaTable *quotas;
    Passes *passes;
    struct event *maintenance;
    int64_t next_sweep; /* these two by monotonic_ms */
    int64_t next_vacuum;
} LiveService;

/* Starts a zeroed service. If that fails, it is off, says why, and can be started again. */
bool live_service_start(LiveService *live, struct event_base *loop, const char *path,
                        int most_streams);

/* After every connection has been closed. */
void live_service_stop(LiveService *live);

/* The paths under /api. These two are in routes.c. */
bool is_api_path(const char *path);
void answer_from_api(struct evhttp_request *request, const char *path, LiveService *live);
