/* RFC 9112 has a server ignore chunk extensions, as in "1d;name=value". evhttp takes one for a body
 * that is too large, as it does a malformed chunk, unless a space follows the size. It has no hook
 * before a request is whole, so this follows a connection's input, and puts that space in. */
#pragma once

#include <event2/buffer.h>
#include <stdbool.h>

typedef enum { IN_HEADERS, IN_BODY, IN_CHUNK_SIZE, IN_CHUNK, AFTER_CHUNK, IN_TRAILERS } RequestPart;

/* Starts zeroed. */
typedef struct {
    RequestPart part;
    bool is_chunked;
    uint64_t bytes_left; /* of the body or the chunk */
    char line[48];       /* its start, with each run of blanks as one space */
    size_t line_length;
    char last_byte;
} Framing;

/* Takes the last `count` bytes of `input`, before evhttp does. False if a chunk is malformed. */
bool hide_chunk_extensions(Framing *framing, struct evbuffer *input, size_t count);
