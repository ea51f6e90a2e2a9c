/* Writes server-sent events and heartbeats to one client. */
#include "live/event_stream.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/keyvalq_struct.h>
#include <stdlib.h>

#include "http_connections.h"
#include "http_messages.h"

enum { MOST_WAITING_BYTES = 16 * 1024, BRIEF_HEARTBEATS = 3 };

/* Proxies and readers take a long silence for a dead stream. */
static const struct timeval heartbeat_time = {.tv_sec = 15};

struct EventStream {
    struct evhttp_request *request;
    struct event *heartbeat;
    StreamHooks hooks;
    bool is_brief;
    int heartbeats;
};

bool event_stream_is_behind(const EventStream *stream) {
    struct bufferevent *socket =
        evhttp_connection_get_bufferevent(evhttp_request_get_connection(stream->request));
    return evbuffer_get_length(bufferevent_get_output(socket)) >= MOST_WAITING_BYTES;
}

static void on_written(struct evhttp_connection *connection, void *context) {
    (void)connection;
    EventStream *stream = context;
    stream->hooks.caught_up(stream->hooks.context);
}

static void send_line(EventStream *stream, const char *field, const char *value) {
    struct evbuffer *chunk = value ? evbuffer_new() : NULL;
    if (chunk && evbuffer_add_printf(chunk, "%s: %s\n\n", field, value) > 0)
        evhttp_send_reply_chunk_with_cb(stream->request, chunk, on_written, stream);
    else
        close_soon(stream->request);
    if (chunk)
        evbuffer_free(chunk);
}

void event_stream_send(EventStream *stream, const char *data) {
    send_line(stream, "data", data);
}

static void stream_free(EventStream *stream) {
    if (stream->heartbeat)
        event_free(stream->heartbeat);
    free(stream);
}

static void on_closed(void *context) {
    StreamHooks hooks = ((EventStream *)context)->hooks;
    stream_free(context);
    hooks.closed(hooks.context);
}

static void end(EventStream *stream) {
    struct evhttp_request *request = stream->request;
    if (!http_close_afterwards(request)) {
        close_soon(request);
        return;
    }
    release_request(request);
    on_closed(stream);
    evhttp_send_reply_end(request);
}

static void on_heartbeat(evutil_socket_t socket, short events, void *context) {
    (void)socket;
    (void)events;
    EventStream *stream = context;
    if (stream->is_brief && ++stream->heartbeats == BRIEF_HEARTBEATS)
        end(stream);
    else if (!event_stream_is_behind(stream))
        send_line(stream, "", "");
}

EventStream *event_stream_open(struct evhttp_request *request, bool is_brief, StreamHooks hooks) {
    struct event_base *loop = evhttp_connection_get_base(evhttp_request_get_connection(request));
    EventStream *stream = calloc(1, sizeof *stream);
    if (!stream)
        return NULL;
    *stream = (EventStream){.request = request,
                            .heartbeat = event_new(loop, -1, EV_PERSIST, on_heartbeat, stream),
                            .hooks = hooks,
                            .is_brief = is_brief};
    /* Timers of one common length wait in a queue, whose cost does not grow with their number. */
    const struct timeval *interval = event_base_init_common_timeout(loop, &heartbeat_time);
    if (!stream->heartbeat || !interval || event_add(stream->heartbeat, interval) != 0 ||
        !http_add_policy(request, "no-store") ||
        !http_add_header(request, "Content-Type", "text/event-stream") ||
        !http_add_header(request, "X-Accel-Buffering", "no") ||
        !hold_request(request, on_closed, stream)) {
        stream_free(stream);
        return NULL;
    }
    /* The headers may hold a key, and could be most of a stream's memory. */
    evhttp_clear_headers(evhttp_request_get_input_headers(request));
    evhttp_send_reply_start(request, HTTP_OK, NULL);
    evhttp_clear_headers(evhttp_request_get_output_headers(request));
    become_stream(request);
    return stream;
}
