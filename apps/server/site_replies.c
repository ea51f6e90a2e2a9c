#include "site_replies.h"

#include <string.h>

#include "http_headers.h"
#include "http_replies.h"

static bool add_policy(struct evhttp_request *request, const char *caching, bool framable) {
    return (framable ? http_add_framable_policy : http_add_policy)(request, caching) &&
           http_add_header(request, "Allow", "GET, HEAD");
}

static void refuse(struct evhttp_request *request, int status, const char *why) {
    http_send(request, status,
              add_policy(request, "no-cache", false) &&
                  http_add_lasting(request, "text/plain; charset=utf-8", why, strlen(why)));
}

static void send_file(struct evhttp_request *request, const SiteFile *file) {
    const struct evkeyvalq *asked = evhttp_request_get_input_headers(request);
    bool gzip = file->gzipped.bytes.length < file->plain.bytes.length && prefers_gzip(asked);
    const Representation *sent = gzip ? &file->gzipped : &file->plain;
    /* The engine's name changes with its content. */
    const char *caching = same(file->type, "application/wasm") ? "max-age=31536000" : "no-cache";
    /* That page has no seats or stored games for a host to trick a player into changing. */
    bool framable = same(file->name.chars, "embed.html");
    bool is_whole = add_policy(request, caching, framable) &&
                    http_add_header(request, "ETag", sent->etag.chars) &&
                    http_add_header(request, "Vary", "Accept-Encoding");
    if (already_has(asked, sent->etag.chars))
        http_send(request, HTTP_NOTMODIFIED, is_whole);
    else
        http_send(request, HTTP_OK,
                  is_whole && (!gzip || http_add_header(request, "Content-Encoding", "gzip")) &&
                      http_add_lasting(request, file->type, text_chars(&sent->bytes),
                                       sent->bytes.length));
}

void answer_from_site(struct evhttp_request *request, const char *path, const Site *site) {
    enum evhttp_cmd_type method = evhttp_request_get_command(request);
    const SiteFile *file = site_find(site, path);
    if (method != EVHTTP_REQ_GET && method != EVHTTP_REQ_HEAD)
        refuse(request, HTTP_BADMETHOD, "Only GET and HEAD are served.\n");
    else if (!file)
        refuse(request, HTTP_NOTFOUND, "There is no such file.\n");
    else
        send_file(request, file);
}
