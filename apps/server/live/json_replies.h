/* The API's replies, other than streams. */
#pragma once

#include <event2/http.h>
#include <jansson.h>

#include "live/denial.h"

/* Releases `json`, which is NULL if memory ran out. */
void reply_json(struct evhttp_request *request, HttpStatus status, json_t *json);

void reply_denial(struct evhttp_request *request, const Denial *denial);
