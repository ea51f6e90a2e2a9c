/* The limits on connections that evhttp lacks: how many, for how long, and how much unread input.
 * A process has one server. */
#pragma once

#include <event2/http.h>
#include <stdbool.h>

/* Raises the limit on open files as far as is needed and allowed. Returns how many streams that
 * leaves room for. */
int make_room_for_streams(void);

/* Starts to accept from a listening, non-blocking socket, which `http` then owns. */
bool accept_connections(struct evhttp *http, int listening);

/* Call before evhttp_free, which frees the listener before the connections. */
void stop_accepting_connections(void);

/* Whether new clients will soon have to wait for a connection to close. */
bool connections_are_scarce(void);

/* For a request that is answered later. If its connection closes before it is released, `gone` is
 * called and the request is freed. False if the connection is not one that we know. */
bool hold_request(struct evhttp_request *request, void (*gone)(void *), void *context);
void release_request(struct evhttp_request *request);

/* For a held request whose reply has begun and has no end. It stops counting as a connection, and
 * is closed only if its reader stalls, or sends anything. */
void become_stream(struct evhttp_request *request);

/* Closes a held request's connection, once the caller has returned to the event loop. */
void close_soon(struct evhttp_request *request);
