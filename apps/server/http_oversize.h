/* evhttp refuses a body that is too large with a page of HTML, and has no hook to change that. It
 * then closes at once, so a client that is still sending may never read it. */
#pragma once

#include <event2/buffer.h>
#include <event2/http.h>
#include <stdbool.h>

enum { MOST_BODY_BYTES = 64 * 1024 };

/* Whether output that has just begun is that refusal. */
bool is_oversize_refusal(struct evbuffer *output);

/* Before any of it has left, puts the API's kind of refusal in its place. The rest of the body is
 * read and dropped, until the client closes. The connection may be freed at once. */
void replace_oversize_refusal(struct evhttp_connection *connection);
