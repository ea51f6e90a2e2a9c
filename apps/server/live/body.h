/* A request's JSON, and its fields. A field that is null counts as missing. */
#pragma once

#include <event2/buffer.h>
#include <jansson.h>

#include "live/hosted.h"

enum { MOST_BODY_BYTES = 64 * 1024, MOST_NAME_CHARACTERS = 40, MOST_NAME_BYTES = 90 };

typedef enum { OPTIONAL_FIELD, REQUIRED_FIELD } FieldNeed;

/* An object, which the caller releases. No bytes at all are an empty one. */
bool body_read(struct evbuffer *bytes, int most_bytes, json_t **body, HttpError *http_error);

/* NULL if it is missing. It lasts as long as the body. */
bool body_string(const json_t *body, const char *field, FieldNeed need, const char **value,
                 HttpError *http_error);

/* Empty if it is missing, or is a string that is no digest. */
bool body_digest(const json_t *body, const char *field, FieldNeed need, Digest *value,
                 HttpError *http_error);

/* A whole number from 0, or NOT_GIVEN. */
bool body_count(const json_t *body, const char *field, FieldNeed need, int *value,
                HttpError *http_error);

bool body_flag(const json_t *body, const char *field, bool *value, HttpError *http_error);

/* The optional field "name", without the spaces around it. */
bool body_name(const json_t *body, ShortString *name, HttpError *http_error);
