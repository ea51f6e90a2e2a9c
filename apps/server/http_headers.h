/* What a request's headers ask for, by RFC 9110. Each list may be spread over several lines. */
#pragma once

#include <event2/keyvalq_struct.h>
#include <stdbool.h>

/* Whether Accept-Encoding allows gzip, and does not rank plain bytes above it. */
bool prefers_gzip(const struct evkeyvalq *headers);

/* Whether If-None-Match covers `etag`, which includes its quotes. */
bool already_has(const struct evkeyvalq *headers, const char *etag);
