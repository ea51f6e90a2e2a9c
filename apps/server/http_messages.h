/* Reading a request's headers, by RFC 9110, and building its reply. */
#pragma once

#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <stdbool.h>

/* Whether Accept-Encoding allows gzip, and does not rank plain bytes above it. */
bool prefers_gzip(const struct evkeyvalq *headers);

/* Whether If-None-Match covers `etag`, which includes its quotes. */
bool already_has(const struct evkeyvalq *headers, const char *etag);

/* Each function that adds to a reply returns false if memory ran out. */
bool http_add_header(struct evhttp_request *request, const char *name, const char *value);

/* The headers that every reply carries. */
bool http_add_policy(struct evhttp_request *request, const char *caching);

/* The same, except that any site may put the reply in a frame. */
bool http_add_framable_policy(struct evhttp_request *request, const char *caching);

bool http_close_afterwards(struct evhttp_request *request);

/* These set the body. Static bytes must outlive the server; others are copied. */
bool http_add_static(struct evhttp_request *request, const char *type, const char *bytes,
                     size_t length);
bool http_add_copy(struct evhttp_request *request, const char *type, const char *bytes,
                   size_t length);

/* If the reply is not complete, because memory ran out, the connection is closed instead. */
void http_send(struct evhttp_request *request, int status, bool is_complete);
