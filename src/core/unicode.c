/* Decodes and encodes UTF-8, and decodes UTF-16 and Windows-1252. */
#include "core/unicode.h"

/* Returns the length of the character at `bytes`, or 0 if it is malformed. */
static size_t decode_utf8(const unsigned char *bytes, size_t available, uint32_t *code) {
    static const uint32_t least_for_length[] = {0, 0, 0x80, 0x800, 0x10000};
    *code = bytes[0];
    if (*code < 0x80)
        return 1;
    size_t length = *code >= 0xF0 ? 4 : *code >= 0xE0 ? 3 : 2;
    if (*code < 0xC0 || *code > 0xF4 || length > available)
        return 0;
    *code &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least_for_length[length] || *code > 0x10FFFF || surrogate ? 0 : length;
}

static size_t encode_utf8(uint32_t code, char bytes[4]) {
    static const uint32_t lead_for_length[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(lead_for_length[length] | code);
    return length;
}

uint32_t utf8_next(const char **at) {
    uint32_t code;
    /* The terminator is no continuation byte, so decoding stops there. */
    size_t length = decode_utf8((const unsigned char *)*at, 4, &code);
    *at += length ? length : 1;
    return length ? code : UNICODE_REPLACEMENT;
}

void utf8_add(Text *text, uint32_t code) {
    char bytes[4];
    text_add_bytes(text, bytes, encode_utf8(code, bytes));
}

bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

void text_add_printable(Text *text, const char *chars) {
    while (*chars) {
        uint32_t code = utf8_next(&chars);
        utf8_add(text, is_control(code) ? ' ' : code);
    }
}

ShortString quoted(const char *chars) {
    enum { MOST_BYTES = 48 };
    char shown[MOST_BYTES + 4];
    size_t length = 0;
    while (*chars && length < MOST_BYTES) {
        uint32_t code = utf8_next(&chars);
        length += encode_utf8(is_control(code) ? ' ' : code, shown + length);
    }
    return short_printf("\"%.*s%s\"", (int)length, shown, *chars ? "..." : "");
}

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

static Encoding guess_encoding(const unsigned char *bytes, size_t length) {
    if (length < 2)
        return UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]))
        return UTF16_LITTLE;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]))
        return UTF16_BIG;
    return UTF8;
}

static uint32_t utf16_unit(const unsigned char *bytes, Encoding encoding) {
    return (uint32_t)(encoding == UTF16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static size_t decode_utf16(const unsigned char *bytes, size_t available, Encoding encoding,
                           uint32_t *code) {
    *code = UNICODE_REPLACEMENT;
    if (available < 2)
        return 1;
    uint32_t high = utf16_unit(bytes, encoding);
    uint32_t low = available >= 4 ? utf16_unit(bytes + 2, encoding) : 0;
    if (high >> 10 == 0x36 && low >> 10 == 0x37) {
        *code = 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
        return 4;
    }
    if (high >> 11 != 0x1B)
        *code = high;
    return 2;
}

/* Windows-1252 is Latin-1 but for this block of punctuation and letters. */
static uint32_t decode_windows_1252(unsigned char byte) {
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

void text_add_decoded(Text *text, const char *bytes, size_t length) {
    enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };
    const unsigned char *input = (const unsigned char *)bytes;
    Encoding encoding = guess_encoding(input, length);
    uint32_t previous = 0;
    for (size_t at = 0; at < length;) {
        uint32_t code;
        size_t used = encoding == UTF8 ? decode_utf8(input + at, length - at, &code)
                                       : decode_utf16(input + at, length - at, encoding, &code);
        if (used == 0)
            code = decode_windows_1252(input[at++]);
        at += used;
        bool ends_crlf = code == '\n' && previous == '\r';
        previous = code;
        if (!ends_crlf && code != BYTE_ORDER_MARK && code != DOS_END_OF_FILE)
            utf8_add(text, code == '\r' ? '\n' : code == 0 ? UNICODE_REPLACEMENT : code);
    }
}
