#include "dispatch.h"

#include <event2/http_struct.h>
#include <string.h>
#include <strings.h>

#include "http_replies.h"
#include "live/routes.h"
#include "site_replies.h"

/* evhttp leaves the body of HEAD, and of methods that it does not know, to be read as a request. */
static bool must_close(struct evhttp_request *request, bool for_api) {
    const struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    enum evhttp_cmd_type method = evhttp_request_get_command(request);
    if (method != EVHTTP_REQ_HEAD)
        return method != EVHTTP_REQ_GET && !(for_api && method == EVHTTP_REQ_POST);
    const char *length = evhttp_find_header(headers, "Content-Length");
    return (length && !same(length, "0")) || evhttp_find_header(headers, "Transfer-Encoding");
}

/* A target is "/path?query", or by RFC 9112 a whole URL. The path is taken as it was sent: our
 * names need no escapes, and %00 would cut one short. One that is cut to fit is longer than any of
 * ours. */
static ShortString path_of(const char *target) {
    if (strncasecmp(target, "http://", 7) == 0 || strncasecmp(target, "https://", 8) == 0) {
        const char *host = strchr(target, '/') + 2;
        target = host + strcspn(host, "/?");
    }
    int length = (int)strcspn(target, "?");
    return length > 0 ? short_printf("%.*s", length, target) : short_printf("/");
}

static void answer(struct evhttp_request *request, void *context) {
    Services *services = context;
    /* For a whole URL, evhttp would heed Proxy-Connection in place of Connection. */
    request->flags &= ~EVHTTP_PROXY_REQUEST;
    ShortString path = path_of(evhttp_request_get_uri(request));
    bool for_api = is_api_path(path.chars);
    if (must_close(request, for_api) && !http_close_afterwards(request))
        evhttp_connection_free(evhttp_request_get_connection(request));
    else if (for_api)
        answer_from_api(request, path.chars, &services->live);
    else
        answer_from_site(request, path.chars, &services->site);
}

void dispatch_requests(struct evhttp *http, Services *services) {
    /* Every method reaches us, to be refused with 405 and Allow in place of evhttp's 501. */
    evhttp_set_allowed_methods(http, UINT16_MAX);
    evhttp_set_default_content_type(http, NULL);
    evhttp_set_gencb(http, answer, services);
}
