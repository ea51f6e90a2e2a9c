/* Why a request was turned down: a status and a sentence. */
#pragma once

#include "core/error.h"

typedef enum {
    STATUS_OK = 200,
    STATUS_CREATED = 201,
    STATUS_UNREADABLE = 400,
    STATUS_NO_KEY = 401,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_CONFLICT = 409,
    STATUS_TOO_LARGE = 413,
    STATUS_ILLEGAL = 422,
    STATUS_TOO_MANY = 429,
    STATUS_UNAVAILABLE = 503,
} HttpStatus;

typedef struct {
    HttpStatus status;
    Error error;
} HttpError;

/* Each gives false, for `return deny(...)`. */
#define http_fail(http_error, code, ...)                                                           \
    ((http_error)->status = (code), fail(&(http_error)->error, __VA_ARGS__))
#define http_fail_for_memory(http_error) http_fail(http_error, STATUS_UNAVAILABLE, OUT_OF_MEMORY)

/* For an error that the library has worded. */
static inline bool http_fail_as(HttpError *http_error, HttpStatus status) {
    http_error->status = is_out_of_memory(&http_error->error) ? STATUS_UNAVAILABLE : status;
    return false;
}
