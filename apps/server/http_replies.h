/* Building and sending a reply. What adds to one returns false if memory ran out. */
#pragma once

#include <event2/http.h>
#include <stdbool.h>

bool http_add_header(struct evhttp_request *request, const char *name, const char *value);

/* The headers that every reply carries. */
bool http_add_policy(struct evhttp_request *request, const char *caching);

/* The same, except that any site may put the reply in a frame. */
bool http_add_framable_policy(struct evhttp_request *request, const char *caching);

bool http_close_afterwards(struct evhttp_request *request);

/* The content: bytes that outlive the server, or a copy of any others. */
bool http_add_lasting(struct evhttp_request *request, const char *type, const char *bytes,
                      size_t length);
bool http_add_copy(struct evhttp_request *request, const char *type, const char *bytes,
                   size_t length);

/* A reply that is not whole is not sent: its connection is closed. */
void http_send(struct evhttp_request *request, int status, bool is_whole);
