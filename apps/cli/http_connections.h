/* The limits on connections that evhttp lacks: how many, for how long, and how much unread input.
 * A process has one server. */
#pragma once

#include <event2/http.h>
#include <stdbool.h>

/* Starts to accept from a listening, non-blocking socket, which `http` then owns. */
bool accept_connections(struct evhttp *http, int listening);

/* Call before evhttp_free, which frees the listener before the connections. */
void stop_accepting_connections(void);
