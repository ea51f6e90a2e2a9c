#include "http_replies.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <string.h>

#include "http_headers.h"

static bool add_header(struct evhttp_request *request, const char *name, const char *value) {
    return evhttp_add_header(evhttp_request_get_output_headers(request), name, value) == 0;
}

/* The page carries the rest of its policy, so that it holds on any host. */
static bool add_policy(struct evhttp_request *request, const char *caching) {
    return add_header(request, "Cache-Control", caching) &&
           add_header(request, "X-Content-Type-Options", "nosniff") &&
           add_header(request, "Content-Security-Policy", "frame-ancestors 'none'") &&
           add_header(request, "Allow", "GET, HEAD");
}

/* For HEAD, evhttp would leave out the length and send the bytes. */
static bool add_content(struct evhttp_request *request, const char *type, const char *bytes,
                        size_t length) {
    return add_header(request, "Content-Type", type) &&
           add_header(request, "Content-Length", name_of("%zu", length).chars) &&
           (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD ||
            evbuffer_add_reference(evhttp_request_get_output_buffer(request), bytes, length, NULL,
                                   NULL) == 0);
}

static void send_reply(struct evhttp_request *request, int status, bool is_whole) {
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    if (!is_whole) {
        evhttp_connection_free(connection);
        return;
    }
    evhttp_send_reply(request, status, NULL, NULL);
    /* If evhttp went on reading, it would drop the reply to a client that has closed its own half,
     * or that takes longer than the idle time to download. It reads again once the reply is out. */
    bufferevent_disable(evhttp_connection_get_bufferevent(connection), EV_READ);
}

static void refuse(struct evhttp_request *request, int status, const char *why) {
    send_reply(request, status,
               add_policy(request, "no-cache") &&
                   add_content(request, "text/plain; charset=utf-8", why, strlen(why)));
}

static void send_file(struct evhttp_request *request, const SiteFile *file) {
    const struct evkeyvalq *asked = evhttp_request_get_input_headers(request);
    bool gzip = file->gzipped.bytes.length < file->plain.bytes.length && prefers_gzip(asked);
    const Representation *sent = gzip ? &file->gzipped : &file->plain;
    /* The engine's name changes with its content. */
    const char *caching = same(file->type, "application/wasm") ? "max-age=31536000" : "no-cache";
    bool is_whole = add_policy(request, caching) && add_header(request, "ETag", sent->etag.chars) &&
                    add_header(request, "Vary", "Accept-Encoding");
    if (already_has(asked, sent->etag.chars))
        send_reply(request, HTTP_NOTMODIFIED, is_whole);
    else
        send_reply(
            request, HTTP_OK,
            is_whole && (!gzip || add_header(request, "Content-Encoding", "gzip")) &&
                add_content(request, file->type, text_chars(&sent->bytes), sent->bytes.length));
}

/* evhttp leaves the body of HEAD, and of methods that it does not know, to be read as a request. */
static bool must_close(struct evhttp_request *request) {
    const struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    enum evhttp_cmd_type method = evhttp_request_get_command(request);
    if (method != EVHTTP_REQ_HEAD)
        return method != EVHTTP_REQ_GET;
    const char *length = evhttp_find_header(headers, "Content-Length");
    return (length && !same(length, "0")) || evhttp_find_header(headers, "Transfer-Encoding");
}

/* The path is taken as it was sent: the site's names need no escapes, and %00 would cut one short.
 * A path too long for a Name is too long to be a file's. */
static const SiteFile *file_asked_for(struct evhttp_request *request, const Site *site) {
    const char *target = evhttp_request_get_uri(request);
    size_t length = strcspn(target, "?");
    return length < sizeof(Name) ? site_find(site, name_of("%.*s", (int)length, target).chars)
                                 : NULL;
}

static void answer(struct evhttp_request *request, void *site) {
    enum evhttp_cmd_type method = evhttp_request_get_command(request);
    const SiteFile *file = file_asked_for(request, site);
    if (must_close(request) && !add_header(request, "Connection", "close"))
        evhttp_connection_free(evhttp_request_get_connection(request));
    else if (method != EVHTTP_REQ_GET && method != EVHTTP_REQ_HEAD)
        refuse(request, HTTP_BADMETHOD, "Only GET and HEAD are served.\n");
    else if (!file)
        refuse(request, HTTP_NOTFOUND, "There is no such file.\n");
    else
        send_file(request, file);
}

void answer_from_site(struct evhttp *http, Site *site) {
    /* Every method reaches us, to be refused with 405 and Allow in place of evhttp's 501. */
    evhttp_set_allowed_methods(http, UINT16_MAX);
    evhttp_set_default_content_type(http, NULL);
    evhttp_set_gencb(http, answer, site);
}
