/* The API's replies, other than streams. */
#pragma once

#include <event2/http.h>
#include <jansson.h>

#include "live/http_error.h"

/* Releases `json`, which is NULL if memory ran out. */
void reply_json(struct evhttp_request *request, HttpStatus status, json_t *json);

void reply_http_error(struct evhttp_request *request, const HttpError *http_error);
