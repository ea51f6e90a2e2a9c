#include "http_connections.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <stdlib.h>

enum {
    MOST_CONNECTIONS = 1000,
    IDLE_SECONDS = 15,
    /* A browser sends the cookies of every program on localhost, whatever its port. */
    MOST_HEADER_BYTES = 64 * 1024,
    MOST_BODY_BYTES = 64 * 1024,
    MOST_UNREAD_BYTES = MOST_HEADER_BYTES + MOST_BODY_BYTES,
    /* evhttp takes a line from its input in two steps: the text, then the line's end. */
    MOST_READING_STEPS = 2 * 500,
};

static const struct timeval idle_time = {.tv_sec = IDLE_SECONDS};
static const struct timeval accept_pause = {.tv_usec = 100000};

typedef struct {
    struct bufferevent *stream;
    struct evhttp_connection *http; /* NULL until adopted */
    struct event *timer;
    int reading_steps; /* since the last reply */
} Connection;

/* Static, because evhttp takes the listener's callback argument for itself. */
static struct evconnlistener *listener;
static int open_connections;

/* Callers beyond the limit wait in the kernel's queue. */
static void accept_if_there_is_room(void) {
    if (listener && open_connections < MOST_CONNECTIONS)
        evconnlistener_enable(listener);
    else if (listener)
        evconnlistener_disable(listener);
}

static void on_pause_over(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    (void)context;
    accept_if_there_is_room();
}

/* With no file descriptor left the caller stays queued, so trying again at once would spin. */
static void on_accept_error(struct evconnlistener *failed, void *context) {
    (void)context;
    if (event_base_once(evconnlistener_get_base(failed), -1, EV_TIMEOUT, on_pause_over, NULL,
                        &accept_pause) == 0)
        evconnlistener_disable(failed);
}

/* Only our own sending counts as activity, so a request that trickles in runs out of time. */
static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                      void *context) {
    (void)output;
    (void)change;
    Connection *connection = context;
    connection->reading_steps = 0;
    evtimer_add(connection->timer, &idle_time);
}

/* evhttp's own limits miss a chunk's size line that never ends, and a flood of tiny headers, which
 * it keeps at fifty times their size. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    Connection *connection = context;
    connection->reading_steps += change->n_deleted > 0;
    if (evbuffer_get_length(input) > MOST_UNREAD_BYTES ||
        connection->reading_steps > MOST_READING_STEPS)
        event_active(connection->timer, EV_TIMEOUT, 0);
}

static void forget(Connection *connection) {
    evbuffer_remove_cb(bufferevent_get_input(connection->stream), on_input, connection);
    evbuffer_remove_cb(bufferevent_get_output(connection->stream), on_output, connection);
    bufferevent_decref(connection->stream);
    event_free(connection->timer);
    free(connection);
    open_connections--;
    accept_if_there_is_room();
}

static void on_close(struct evhttp_connection *http, void *connection) {
    (void)http;
    forget(connection);
}

/* libevent 2.1 shows a connection no earlier than its first whole request, except as the argument
 * of its stream's callbacks. That is NULL if evhttp has already given the connection up. */
static void adopt(Connection *connection) {
    void *http;
    bufferevent_getcb(connection->stream, NULL, NULL, NULL, &http);
    if (!http) {
        forget(connection);
        return;
    }
    connection->http = http;
    evhttp_connection_set_closecb(http, on_close, connection);
    if (!evbuffer_add_cb(bufferevent_get_input(connection->stream), on_input, connection) ||
        !evbuffer_add_cb(bufferevent_get_output(connection->stream), on_output, connection) ||
        evtimer_add(connection->timer, &idle_time) != 0)
        evhttp_connection_free(http);
}

static void on_timer(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    Connection *connection = context;
    if (connection->http)
        evhttp_connection_free(connection->http);
    else
        adopt(connection);
}

static struct bufferevent *on_accept(struct event_base *loop, void *context) {
    (void)context;
    Connection *connection = calloc(1, sizeof *connection);
    struct event *timer = connection ? evtimer_new(loop, on_timer, connection) : NULL;
    struct bufferevent *stream =
        timer ? bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE) : NULL;
    if (!stream) {
        if (timer)
            event_free(timer);
        free(connection);
        return NULL; /* evhttp then tries to make a stream of its own, with its own timeout */
    }
    *connection = (Connection){.stream = stream, .timer = timer};
    bufferevent_incref(stream);
    /* The timer first fires as soon as evhttp has built its connection, before any reading. */
    event_active(timer, EV_TIMEOUT, 0);
    open_connections++;
    accept_if_there_is_room();
    return stream;
}

bool accept_connections(struct evhttp *http, int listening) {
    evhttp_set_max_headers_size(http, MOST_HEADER_BYTES);
    evhttp_set_max_body_size(http, MOST_BODY_BYTES);
    evhttp_set_timeout(http, IDLE_SECONDS);
    evhttp_set_bevcb(http, on_accept, NULL);
    struct evhttp_bound_socket *bound = evhttp_accept_socket_with_handle(http, listening);
    if (!bound)
        return false;
    listener = evhttp_bound_socket_get_listener(bound);
    evconnlistener_set_error_cb(listener, on_accept_error);
    return true;
}

void stop_accepting_connections(void) {
    listener = NULL;
}
