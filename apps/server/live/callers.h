/* An allowance for each address. An address only picks one, by a hash whose key dies with the
 * process, so none is kept. */
#pragma once

#include <event2/http.h>

#include "live/allowance.h"

typedef struct Callers Callers;

/* For free(). NULL if memory ran out. */
Callers *callers_new(void);

/* A proxy on this computer may name the caller in X-Real-IP. */
Allowance *allowance_for(Callers *callers, struct evhttp_request *request);
