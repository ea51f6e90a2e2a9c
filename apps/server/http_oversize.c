#include "http_oversize.h"

#include <event2/bufferevent.h>
#include <event2/event.h>
#include <string.h>

#include "core/text.h"

bool is_oversize_refusal(struct evbuffer *output) {
    static const char status[] = " 413 Request Entity Too Large";
    const size_t version_length = strlen("HTTP/1.1");
    const unsigned char *line =
        evbuffer_pullup(output, (ev_ssize_t)(version_length + strlen(status)));
    return line && memcmp(line + version_length, status, strlen(status)) == 0;
}

static void on_read(struct bufferevent *stream, void *connection) {
    (void)connection;
    struct evbuffer *input = bufferevent_get_input(stream);
    evbuffer_drain(input, evbuffer_get_length(input));
}

static void on_written(struct bufferevent *stream, void *connection) {
    if (shutdown(bufferevent_getfd(stream), SHUT_WR) != 0 ||
        bufferevent_enable(stream, EV_READ) != 0)
        evhttp_connection_free(connection);
}

static void on_end(struct bufferevent *stream, short events, void *connection) {
    (void)stream;
    (void)events;
    evhttp_connection_free(connection);
}

void replace_oversize_refusal(struct evhttp_connection *connection) {
    struct bufferevent *stream = evhttp_connection_get_bufferevent(connection);
    struct evbuffer *output = bufferevent_get_output(stream);
    Name body = name_of("{\"error\":\"The body is too large. The limit is %d KiB.\"}",
                        MOST_BODY_BYTES / 1024);
    evbuffer_unfreeze(output, true);
    evbuffer_drain(output, evbuffer_get_length(output));
    evbuffer_freeze(output, true);
    bufferevent_setcb(stream, on_read, on_written, on_end, connection);
    bufferevent_disable(stream, EV_READ);
    on_read(stream, connection);
    if (evbuffer_add_printf(output,
                            "HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
                            "Connection: close\r\nContent-Length: %zu\r\n\r\n%s",
                            strlen(body.chars), body.chars) < 0)
        evhttp_connection_free(connection);
}
