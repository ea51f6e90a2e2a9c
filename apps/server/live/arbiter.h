/* What the server does in games unasked: it calls time, and plays the computer's moves. All that
 * it needs is in the database, so after a restart it goes on. */
#pragma once

#include "live/batch.h"

typedef struct Arbiter Arbiter;

/* NULL if memory ran out. */
Arbiter *arbiter_new(struct event_base *loop, Database *database, Batch *batch);

/* Waits for the computer's latest move. */
void arbiter_free(Arbiter *arbiter);
