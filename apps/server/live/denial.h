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
} Denial;

/* Each gives false, for `return deny(...)`. */
#define deny(denial, code, ...) ((denial)->status = (code), fail(&(denial)->error, __VA_ARGS__))
#define deny_for_memory(denial) deny(denial, STATUS_UNAVAILABLE, OUT_OF_MEMORY)

/* For an error that the library has worded. */
static inline bool deny_as(Denial *denial, HttpStatus status) {
    denial->status = is_out_of_memory(&denial->error) ? STATUS_UNAVAILABLE : status;
    return false;
}
