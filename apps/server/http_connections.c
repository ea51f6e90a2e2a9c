/* Tracks every connection, to limit their number, idle time and unread input. */
#include "http_connections.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "http_chunks.h"

enum {
    MOST_CONNECTIONS = 1000,
    SCARCE_CONNECTIONS = 900,
    MOST_STREAMS = 20000,
    OTHER_FILES = 64,
    MOST_FILES = MOST_STREAMS + MOST_CONNECTIONS + OTHER_FILES,
    IDLE_SECONDS = 15,
    /* A phone that has left the network says nothing, and only fails to acknowledge. */
    STREAM_UNACKNOWLEDGED_MS = 30 * 1000,
    /* The kernel would otherwise hold megabytes for a reader that has stopped. */
    STREAM_KERNEL_BYTES = 32 * 1024,
    /* A browser sends the cookies of every program on localhost, whatever its port. */
    MOST_HEADER_BYTES = 64 * 1024,
    /* More than the API takes, so that it can refuse most bodies in its own words. */
    MOST_READ_BODY_BYTES = 256 * 1024,
    MOST_UNREAD_BYTES = MOST_HEADER_BYTES + MOST_READ_BODY_BYTES,
    /* evhttp takes a line from its input in two steps: the text, then the line's end. */
    MOST_READING_STEPS = 2 * 500,
};

static const struct timeval idle_time = {.tv_sec = IDLE_SECONDS};
static const struct timeval accept_pause = {.tv_usec = 100000};

typedef struct {
    struct bufferevent *stream;
    struct evhttp_connection *http; /* NULL until adopted */
    struct event *timer;
    int socket;
    int reading_steps; /* since the last reply */
    bool is_stream;
    Framing framing;
    struct evhttp_request *held;
    void (*gone)(void *);
    void *holder;
} Connection;

/* Static, because evhttp takes the listener's callback argument for itself. */
static struct evconnlistener *listener;
static int open_connections;
/* evhttp keeps no pointer of ours with a connection. */
static Connection *by_socket[MOST_FILES];

int make_room_for_streams(void) {
    struct rlimit files = {0};
    if (getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < MOST_FILES) {
        struct rlimit raised = {files.rlim_max < MOST_FILES ? files.rlim_max : MOST_FILES,
                                files.rlim_max};
        if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
            files = raised;
    }
    int allowed = files.rlim_cur < MOST_FILES ? (int)files.rlim_cur : MOST_FILES;
    int spare = allowed - MOST_CONNECTIONS - OTHER_FILES;
    return spare > allowed / 2 ? spare : allowed / 2;
}

bool connections_are_scarce(void) {
    return open_connections >= SCARCE_CONNECTIONS;
}

/* Clients beyond the limit wait in the kernel's queue. */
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

/* With no file descriptor left the client stays queued, so retrying at once would spin. */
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

/* evhttp never sees the request's end, and so cannot answer it. */
static void refuse_malformed(Connection *connection, struct evbuffer *input) {
    static const char reply[] =
        "HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
    evbuffer_drain(input, evbuffer_get_length(input));
    send(connection->socket, reply, sizeof reply - 1, MSG_NOSIGNAL);
    event_active(connection->timer, EV_TIMEOUT, 0);
}

/* evhttp's own limits miss a chunk's size line that never ends, and a flood of tiny headers, which
 * it keeps at fifty times their size. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    Connection *connection = context;
    connection->reading_steps += change->n_deleted > 0;
    if (evbuffer_get_length(input) > (connection->is_stream ? 0 : MOST_UNREAD_BYTES) ||
        connection->reading_steps > MOST_READING_STEPS)
        event_active(connection->timer, EV_TIMEOUT, 0);
    else if (change->n_added > 0 &&
             !hide_chunk_extensions(&connection->framing, input, change->n_added))
        refuse_malformed(connection, input);
}

static void forget(Connection *connection) {
    evbuffer_remove_cb(bufferevent_get_input(connection->stream), on_input, connection);
    evbuffer_remove_cb(bufferevent_get_output(connection->stream), on_output, connection);
    bufferevent_decref(connection->stream);
    event_free(connection->timer);
    open_connections -= !connection->is_stream;
    free(connection);
    accept_if_there_is_room();
}

static void on_close(struct evhttp_connection *http, void *context) {
    (void)http;
    Connection *connection = context;
    if (connection->socket < MOST_FILES)
        by_socket[connection->socket] = NULL;
    if (connection->held) {
        connection->gone(connection->holder);
        /* When the client ends it, evhttp leaves an unanswered request for us to free. */
        if (!evhttp_request_get_connection(connection->held))
            evhttp_request_free(connection->held);
    }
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
    connection->socket = bufferevent_getfd(connection->stream);
    if (connection->socket < MOST_FILES)
        by_socket[connection->socket] = connection;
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
    evhttp_set_max_body_size(http, MOST_READ_BODY_BYTES);
    /* A client that is cut off while it sends may never read its 413. */
    evhttp_set_flags(http, EVHTTP_SERVER_LINGERING_CLOSE);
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

static Connection *connection_of(struct evhttp_request *request) {
    int socket = bufferevent_getfd(
        evhttp_connection_get_bufferevent(evhttp_request_get_connection(request)));
    return socket >= 0 && socket < MOST_FILES ? by_socket[socket] : NULL;
}

bool hold_request(struct evhttp_request *request, void (*gone)(void *), void *context) {
    Connection *connection = connection_of(request);
    if (!connection)
        return false;
    connection->held = request;
    connection->gone = gone;
    connection->holder = context;
    /* evhttp takes input that comes before its reply has begun for a fatal error. */
    bufferevent_disable(connection->stream, EV_READ);
    return true;
}

void release_request(struct evhttp_request *request) {
    connection_of(request)->held = NULL;
}

void become_stream(struct evhttp_request *request) {
    Connection *connection = connection_of(request);
    struct bufferevent *stream = connection->stream;
    struct evbuffer *input = bufferevent_get_input(stream);
    evbuffer_drain(input, evbuffer_get_length(input));
    evbuffer_remove_cb(bufferevent_get_output(stream), on_output, connection);
    evtimer_del(connection->timer);
    setsockopt(connection->socket, SOL_SOCKET, SO_SNDBUF, &(int){STREAM_KERNEL_BYTES}, sizeof(int));
    setsockopt(connection->socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &(int){STREAM_UNACKNOWLEDGED_MS},
               sizeof(int));
    connection->is_stream = true;
    open_connections--;
    accept_if_there_is_room();
    /* Reading is how we learn that the reader has left. */
    if (bufferevent_set_timeouts(stream, NULL, &idle_time) != 0 ||
        bufferevent_enable(stream, EV_READ) != 0)
        close_soon(request);
}

void close_soon(struct evhttp_request *request) {
    event_active(connection_of(request)->timer, EV_TIMEOUT, 0);
}
