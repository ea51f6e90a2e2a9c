/* Content negotiation, conditional requests, and the headers of our replies. */
#include "http_messages.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/queue.h>

#include "core/text.h"

#define BLANKS " \t"

/* The weight that follows a coding's name, as in " ; q=0.5". One that is unreadable is 0. */
static double weight_of(const char *after_name) {
    const char *at = after_name + strspn(after_name, BLANKS ";");
    double weight = strncasecmp(at, "q=", 2) == 0 ? strtod(at + 2, NULL) : 1;
    return weight > 0 ? weight : 0;
}

static double weight_given(const struct evkeyvalq *headers, const char *coding, double otherwise) {
    const struct evkeyval *header;
    TAILQ_FOREACH(header, headers, next) {
        if (strcasecmp(header->key, "Accept-Encoding") != 0)
            continue;
        for (const char *at = header->value; *at; at += strcspn(at, ",")) {
            at += strspn(at, BLANKS ",");
            size_t length = strcspn(at, BLANKS ",;");
            if (length == strlen(coding) && strncasecmp(at, coding, length) == 0)
                return weight_of(at + length);
        }
    }
    return otherwise;
}

bool prefers_gzip(const struct evkeyvalq *headers) {
    double any = weight_given(headers, "*", 0);
    double gzip = weight_given(headers, "gzip", weight_given(headers, "x-gzip", any));
    return gzip > 0 && gzip >= weight_given(headers, "identity", any);
}

/* A tag may hold commas, so the list is read from quote to quote. */
static bool lists_tag(const char *list, const char *etag) {
    for (const char *tag = strchr(list, '"'); tag;) {
        if (starts_with(tag, etag))
            return true;
        const char *end = strchr(tag + 1, '"');
        tag = end ? strchr(end + 1, '"') : NULL;
    }
    return false;
}

bool already_has(const struct evkeyvalq *headers, const char *etag) {
    const struct evkeyval *header;
    TAILQ_FOREACH(header, headers, next) {
        const char *list = header->value + strspn(header->value, BLANKS);
        if (strcasecmp(header->key, "If-None-Match") == 0 &&
            (same(list, "*") || lists_tag(list, etag)))
            return true;
    }
    return false;
}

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

bool http_add_static(struct evhttp_request *request, const char *type, const char *bytes,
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

/* The reason phrases that evhttp lacks. */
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

void http_send(struct evhttp_request *request, int status, bool is_complete) {
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    if (!is_complete) {
        evhttp_connection_free(connection);
        return;
    }
    evhttp_send_reply(request, status, reason_for(status), NULL);
    /* If evhttp went on reading, it would drop the reply to a client that has closed its own half,
     * or that takes longer than the idle time to download. It reads again once the reply is out. */
    bufferevent_disable(evhttp_connection_get_bufferevent(connection), EV_READ);
}
