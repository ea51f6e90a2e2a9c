/* Group commit: POSTs that arrive together share one transaction, and so one wait for the disk.
 * None is answered or published before the commit. */
#pragma once

#include "live/actions.h"
#include "live/subscribers.h"

typedef struct Batch Batch;

/* NULL if memory ran out. */
Batch *batch_new(struct event_base *loop, Database *database, Subscribers *subscribers);
void batch_free(Batch *batch);

/* Takes over the post, and answers the request later in this turn of the event loop, unless it
 * must wait for another program's lock. A post of the server's own has no request. */
void batch_add(Batch *batch, struct evhttp_request *request, Post *post);
