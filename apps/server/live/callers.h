/* An allowance for each address. An address only picks one, by a hash whose key dies with the
 * process, so none is kept. */
#pragma once

#include <event2/http.h>

#include "live/allowance.h"

typedef struct Callers Callers;

/* For free(). NULL if memory ran out. */
Callers *callers_new(void);

/* The caller's address as a proxy gives it, in X-Real-IP; or NULL. */
const char *named_by_proxy(struct evhttp_request *request);

/* Only a proxy on this computer is believed. */
Allowance *allowance_for(Callers *callers, struct evhttp_request *request);
