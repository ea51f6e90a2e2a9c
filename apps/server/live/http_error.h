/* Why a request failed: an HTTP status and a sentence. */
#pragma once

#include "core/error.h"

typedef enum {
    STATUS_OK = 200,
    STATUS_CREATED = 201,
    STATUS_BAD_REQUEST = 400,
    STATUS_UNAUTHORIZED = 401,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_CONFLICT = 409,
    STATUS_TOO_LARGE = 413,
    STATUS_UNPROCESSABLE = 422,
    STATUS_TOO_MANY = 429,
    STATUS_UNAVAILABLE = 503,
} HttpStatus;

typedef struct {
    HttpStatus status;
    Error reason;
} HttpError;

/* Each is false, for `return http_fail(...)`. */
#define http_fail(error, code, ...) ((error)->status = (code), fail(&(error)->reason, __VA_ARGS__))
#define http_out_of_memory(error) http_fail(error, STATUS_UNAVAILABLE, OUT_OF_MEMORY)

/* Sets the status, when the library has already set the reason. */
#define http_fail_as(error, code)                                                                  \
    ((error)->status = is_out_of_memory(&(error)->reason) ? STATUS_UNAVAILABLE : (code), false)
