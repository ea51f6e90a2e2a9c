#include "live/json_replies.h"

#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"
#include "http_connections.h"
#include "http_replies.h"

static bool add_advice(struct evhttp_request *request, HttpStatus status) {
    if (status == STATUS_NO_KEY)
        return http_add_header(request, "WWW-Authenticate", "Bearer");
    return status != STATUS_TOO_MANY || http_add_header(request, "Retry-After", "1");
}

void reply_json(struct evhttp_request *request, HttpStatus status, json_t *json) {
    char *text = json ? json_dumps(json, JSON_COMPACT) : NULL;
    json_decref(json);
    /* Each player would keep a connection between moves, and shut out those who have none. */
    bool is_whole = text && (!connections_are_scarce() || http_close_afterwards(request)) &&
                    http_add_policy(request, "no-store") && add_advice(request, status) &&
                    http_add_copy(request, "application/json", text, strlen(text));
    free(text);
    http_send(request, (int)status, is_whole);
}

void reply_http_error(struct evhttp_request *request, const HttpError *http_error) {
    /* A message that was cut to fit may end inside a character. */
    Text sentence = {0};
    text_add_printable(&sentence, http_error->error.message);
    reply_json(request, http_error->status,
               sentence.failed ? NULL : json_pack("{ss}", "error", text_chars(&sentence)));
    text_free(&sentence);
}
