/* Live play's parts, from start to stop. */
#pragma once

#include "live/batch.h"
#include "live/callers.h"

typedef struct {
    Database *database;  /* NULL while live play is off */
    Error why_off;       /* a clause */
    ShortString address; /* that other computers can use; or empty */
    Subscribers *subscribers;
    Batch *batch;
    Callers *callers;
    Passes *passes;
    struct event *upkeep;
    int64_t next_sweep; /* these two by monotonic_ms */
    int64_t next_scrub;
} LiveService;

/* Starts a zeroed service. If that fails, it is off, says why, and can be started again. */
bool live_service_start(LiveService *live, struct event_base *loop, const char *path,
                        int most_streams);

/* After every connection has been closed. */
void live_service_stop(LiveService *live);
