#include "representation.h"

#define ZLIB_CONST
#include <zlib.h>

enum { WITH_GZIP_HEADER = 16, DEFAULT_MEMORY_LEVEL = 8 };

void representation_tag(Representation *representation) {
    const Text *bytes = &representation->bytes;
    representation->etag =
        short_printf("\"%zx-%08lx\"", bytes->length,
                     crc32_z(0, (const Bytef *)text_chars(bytes), bytes->length));
}

bool representation_gzip(const Representation *plain, Representation *gzipped, Error *error) {
    z_stream stream = {.next_in = (const Bytef *)text_chars(&plain->bytes),
                       .avail_in = (uInt)plain->bytes.length};
    int result = deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + WITH_GZIP_HEADER,
                              DEFAULT_MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    while (result == Z_OK) {
        Bytef piece[16384];
        stream.next_out = piece;
        stream.avail_out = sizeof piece;
        result = deflate(&stream, Z_FINISH);
        text_add_bytes(&gzipped->bytes, (const char *)piece, sizeof piece - stream.avail_out);
    }
    deflateEnd(&stream);
    if (result != Z_STREAM_END)
        return out_of_memory(error);
    representation_tag(gzipped);
    return text_is_whole(&gzipped->bytes, error);
}
