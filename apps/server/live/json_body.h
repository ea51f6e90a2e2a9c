/* The JSON bodies of the API's requests and replies. A field that is null counts as missing. */
#pragma once

#include <event2/buffer.h>
#include <event2/http.h>
#include <jansson.h>

#include "live/game.h"
#include "live/http_error.h"

enum { MOST_BODY_BYTES = 64 * 1024, MOST_NAME_CHARACTERS = 40, MOST_NAME_BYTES = 90 };

typedef enum { OPTIONAL_FIELD, REQUIRED_FIELD } FieldNeed;

/* An object, which the caller releases. No bytes at all are an empty one. */
bool body_read(struct evbuffer *bytes, int most_bytes, json_t **body, HttpError *error);

/* NULL if it is missing. It lasts as long as the body. */
bool body_string(const json_t *body, const char *field, FieldNeed need, const char **value,
                 HttpError *error);

/* Empty if it is missing, or is a string that is no digest. */
bool body_digest(const json_t *body, const char *field, FieldNeed need, Digest *value,
                 HttpError *error);

/* A whole number from 0, or NOT_GIVEN. */
bool body_count(const json_t *body, const char *field, FieldNeed need, int *value,
                HttpError *error);

/* The same within limits. If it is missing, `value` stays as it is. */
bool body_range(const json_t *body, const char *field, FieldNeed need, int least, int most,
                int *value, HttpError *error);

/* The optional field "clock", without any extra time. */
bool body_clock(const json_t *body, Clock *clock, HttpError *error);

bool body_flag(const json_t *body, const char *field, bool *value, HttpError *error);

/* The optional field "name", without the spaces around it. */
bool body_name(const json_t *body, ShortString *name, HttpError *error);

/* Releases `json`, which is NULL if memory ran out. */
void reply_json(struct evhttp_request *request, HttpStatus status, json_t *json);

void reply_text(struct evhttp_request *request, const char *type, const Text *text);

void reply_http_error(struct evhttp_request *request, const HttpError *error);
