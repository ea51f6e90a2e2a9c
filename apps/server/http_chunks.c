/* Follows the framing of the requests on a connection, byte by byte. */
#include "http_chunks.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

#define LENGTH_HEADER "content-length:"

enum { MOST_SIZE_DIGITS = 32 };

static void take_header(Framing *framing, const char *line) {
    if (!*line && framing->is_chunked)
        framing->part = IN_CHUNK_SIZE;
    else if (!*line && framing->bytes_left > 0)
        framing->part = IN_BODY;
    else if (starts_with(line, "transfer-encoding:"))
        framing->is_chunked = true;
    else if (starts_with(line, LENGTH_HEADER))
        framing->bytes_left = strtoull(line + strlen(LENGTH_HEADER), NULL, 10);
}

static bool take_size(Framing *framing, const char *line) {
    size_t digits = strspn(line, "0123456789abcdef");
    const char *rest = line + digits + (line[digits] == ' ');
    framing->bytes_left = strtoull(line, NULL, 16);
    framing->part = framing->bytes_left > 0 ? IN_CHUNK : IN_TRAILERS;
    return digits > 0 && digits <= MOST_SIZE_DIGITS && (!*rest || *rest == ';');
}

/* A bare line feed may end a header, but not a chunk's line. */
static bool take_line(Framing *framing, const char *line) {
    bool has_crlf = framing->last_byte == '\r';
    if (framing->part == IN_CHUNK_SIZE)
        return has_crlf && take_size(framing, line);
    if (framing->part == AFTER_CHUNK) {
        framing->part = IN_CHUNK_SIZE;
        return has_crlf && !*line;
    }
    if (framing->part == IN_HEADERS)
        take_header(framing, line);
    else if (!*line)
        *framing = (Framing){0};
    return true;
}

static void add_to_line(Framing *framing, char byte) {
    bool follows_blank = isblank((unsigned char)framing->last_byte);
    bool is_blank = isblank((unsigned char)byte);
    if (byte != '\r' && !(is_blank && follows_blank) &&
        framing->line_length + 1 < sizeof framing->line)
        framing->line[framing->line_length++] =
            (char)(is_blank ? ' ' : tolower((unsigned char)byte));
}

static bool take_byte(Framing *framing, char *place) {
    char byte = *place;
    bool is_valid = true;
    if (framing->part == IN_BODY || framing->part == IN_CHUNK) {
        if (--framing->bytes_left == 0)
            framing->part = framing->part == IN_CHUNK ? AFTER_CHUNK : IN_HEADERS;
        return true;
    }
    if (byte == '\n') {
        framing->line[framing->line_length] = '\0';
        framing->line_length = 0;
        is_valid = take_line(framing, framing->line);
    } else {
        add_to_line(framing, byte);
    }
    if (framing->part == IN_CHUNK_SIZE && (byte == ';' || byte == '\t'))
        *place = ' ';
    framing->last_byte = byte;
    return is_valid;
}

bool hide_chunk_extensions(Framing *framing, struct evbuffer *input, size_t count) {
    struct evbuffer_ptr at;
    struct evbuffer_iovec piece;
    evbuffer_ptr_set(input, &at, evbuffer_get_length(input) - count, EVBUFFER_PTR_SET);
    for (; count > 0 && evbuffer_peek(input, -1, &at, &piece, 1) > 0; count -= piece.iov_len) {
        for (size_t i = 0; i < piece.iov_len; i++)
            if (!take_byte(framing, (char *)piece.iov_base + i))
                return false;
        evbuffer_ptr_set(input, &at, piece.iov_len, EVBUFFER_PTR_ADD);
    }
    return true;
}
