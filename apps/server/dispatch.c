#include "dispatch.h"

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

static void answer(struct evhttp_request *request, void *context) {
    Services *services = context;
    bool for_api = is_api_path(evhttp_request_get_uri(request));
    if (must_close(request, for_api) && !http_close_afterwards(request))
        evhttp_connection_free(evhttp_request_get_connection(request));
    else if (for_api)
        answer_from_api(request, &services->live);
    else
        answer_from_site(request, &services->site);
}

void dispatch_requests(struct evhttp *http, Services *services) {
    /* Every method reaches us, to be refused with 405 and Allow in place of evhttp's 501. */
    evhttp_set_allowed_methods(http, UINT16_MAX);
    evhttp_set_default_content_type(http, NULL);
    evhttp_set_gencb(http, answer, services);
}
