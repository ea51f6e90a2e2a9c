#include "http_replies.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>

#include "core/text.h"

bool http_add_header(struct evhttp_request *request, const char *name, const char *value) {
    return evhttp_add_header(evhttp_request_get_output_headers(request), name, value) == 0;
}

bool http_add_framable_policy(struct evhttp_request *request, const char *caching) {
    return http_add_header(request, "Cache-Control", caching) &&
           http_add_header(request, "X-Content-Type-Options", "nosniff");
}

/* The page carries the rest of its policy, so that it holds on any host. */
bool http_add_policy(struct evhttp_request *request, const char *caching) {
    return http_add_framable_policy(request, caching) &&
           http_add_header(request, "Content-Security-Policy", "frame-ancestors 'none'");
}

bool http_close_afterwards(struct evhttp_request *request) {
    return evhttp_find_header(evhttp_request_get_output_headers(request), "Connection") ||
           http_add_header(request, "Connection", "close");
}

static bool describe_content(struct evhttp_request *request, const char *type, size_t length) {
    return http_add_header(request, "Content-Type", type) &&
           http_add_header(request, "Content-Length", short_printf("%zu", length).chars);
}

/* For HEAD, evhttp would leave out the length and send the bytes. */
static bool is_head(struct evhttp_request *request) {
    return evhttp_request_get_command(request) == EVHTTP_REQ_HEAD;
}

bool http_add_lasting(struct evhttp_request *request, const char *type, const char *bytes,
                      size_t length) {
    return describe_content(request, type, length) &&
           (is_head(request) || evbuffer_add_reference(evhttp_request_get_output_buffer(request),
                                                       bytes, length, NULL, NULL) == 0);
}

bool http_add_copy(struct evhttp_request *request, const char *type, const char *bytes,
                   size_t length) {
    return describe_content(request, type, length) &&
           (is_head(request) ||
            evbuffer_add(evhttp_request_get_output_buffer(request), bytes, length) == 0);
}

/* NULL leaves it to evhttp, which has none for these. */
static const char *reason_for(int status) {
    switch (status) {
    case 422:
        return "Unprocessable Content";
    case 429:
        return "Too Many Requests";
    default:
        return NULL;
    }
}

void http_send(struct evhttp_request *request, int status, bool is_whole) {
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    if (!is_whole) {
        evhttp_connection_free(connection);
        return;
    }
    evhttp_send_reply(request, status, reason_for(status), NULL);
    /* If evhttp went on reading, it would drop the reply to a client that has closed its own half,
     * or that takes longer than the idle time to download. It reads again once the reply is out. */
    bufferevent_disable(evhttp_connection_get_bufferevent(connection), EV_READ);
}
