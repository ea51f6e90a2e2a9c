/* Writes a record as a link, and repairs and reads the links that come back. */
#include "record/link.h"

#include <inttypes.h>
#include <string.h>

#include "core/notation.h"
#include "core/unicode.h"

enum { LINK_VERSION = 1 };

/* Names are anybody's text, so links hold them in hex, two digits to a byte. */
static void add_hex(Text *text, const char *chars) {
    for (; *chars; chars++)
        text_addf(text, "%02" PRIx32, (uint32_t)(unsigned char)*chars);
}

/* -1 if it is none. */
static int hex_digit(char digit) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    const char *found = digit ? strchr(digits, digit) : NULL;
    return found ? (int)(found - digits) % 16 : -1;
}

/* Reads as far as there are pairs of digits, or room. */
static ShortString read_hex(const char *digits) {
    ShortString name = {""};
    for (size_t i = 0;
         i + 1 < sizeof name.chars && hex_digit(digits[0]) >= 0 && hex_digit(digits[1]) >= 0;
         i++, digits += 2)
        name.chars[i] = (char)(16 * hex_digit(digits[0]) + hex_digit(digits[1]));
    return name;
}

static void unescape(char *link) {
    char *out = link;
    for (const char *at = link; *at; at++) {
        *out = *at;
        if (*at == '%' && hex_digit(at[1]) >= 0 && hex_digit(at[2]) >= 0 &&
            !starts_with(at, "%00")) {
            *out = (char)(16 * hex_digit(at[1]) + hex_digit(at[2]));
            at += 2;
        }
        out++;
    }
    *out = '\0';
}

static bool is_tracking_field(const char *field) {
    ShortString name = short_from(field, strcspn(field, "=&"));
    size_t length = strlen(name.chars);
    return starts_with(field, "utm_") || starts_with(field, "mc_") || *field == '_' ||
           (length > 4 && same(name.chars + length - 4, "clid")) ||
           is_listed("igshid igsh si ref mkt_tok", name.chars);
}

/* Drops tracking fields, and all that follows the version. Returns whether any field is left. */
static bool keep_our_fields(char *link) {
    char *out = link + strcspn(link, "?&");
    char separator = '?';
    for (const char *at = out; *at;) {
        for (at++; starts_with(at, "amp;");)
            at += strlen("amp;");
        bool version = starts_with(at, "v=") && is_digit(at[2]);
        size_t length = version ? 2 + strspn(at + 2, "0123456789") : strcspn(at, "&");
        bool ours = length > 0 && !is_tracking_field(at) &&
                    (separator == '&' || is_letter(*at) || is_digit(*at));
        const char *next = version ? "" : at + length;
        if (ours) {
            *out++ = separator;
            memmove(out, at, length);
            out += length;
            separator = '&';
        }
        at = next;
    }
    *out = '\0';
    return separator == '&';
}

void tidy_fragment(char *fragment) {
    /* A program that wraps links in its own may have escaped the escapes. */
    unescape(fragment);
    unescape(fragment);
    if (keep_our_fields(fragment))
        return;
    char *end = strchr(fragment, '\0');
    while (end > fragment && !is_digit(end[-1]) && !is_letter((char)(end[-1] | ' ')))
        *--end = '\0';
}

static void write_field(Text *text, const char *name, const char *word, bool first, bool last) {
    text_addf(text, "%s%s%s%s", first ? name : "", first ? "=" : ",", word, last ? "&" : "");
}

static void write_record(const Record *record, Text *fragment) {
    const History *history = &record->history;
    record_write_headers(record, write_field, fragment);
    for (int ply = 0; ply < history->count; ply++)
        write_field(fragment, "moves",
                    move_id(&record->rules, mover_after(history, ply), history->moves[ply]).chars,
                    ply == 0, ply + 1 == history->count);
}

void link_write(const Record *record, const LinkExtras *extras, Text *fragment) {
    text_addf(fragment, "%s?", record->rules.game->id);
    if (!extras->boardless)
        write_record(record, fragment);
    if (extras->puzzle.chars[0])
        text_addf(fragment, "puzzle=%s&", extras->puzzle.chars);
    if (extras->opening.chars[0])
        text_addf(fragment, "open=%s&", extras->opening.chars);
    if (extras->fixed_sides)
        text_addf(fragment, "from=%s&", side_id(&record->rules, extras->sender));
    if (extras->names[0].chars[0] || extras->names[1].chars[0]) {
        for (Side side = 0; side < 2; side++) {
            text_add(fragment, side ? "," : "names=");
            add_hex(fragment, extras->names[side].chars);
        }
        text_add(fragment, "&");
    }
    if (extras->id)
        text_addf(fragment, "%" PRIu64 "&", extras->id);
    text_addf(fragment, "v=%d", LINK_VERSION);
}

static bool is_plain(const char *link, Error *error) {
    for (; *link; link++)
        if (*link <= ' ' || *link > 'z' || strchr("#:%", *link))
            return fail(error, "It has a character that no link uses.");
    return true;
}

/* Removes the version from the end of the link. */
static bool take_version(char *link, Error *error) {
    char *last = strrchr(link, '&');
    last = last ? last : strchr(link, '?');
    uint64_t version;
    if (!last || !starts_with(last + 1, "v=") || !read_number(last + 3, UINT32_MAX, &version))
        return fail(error, "Its end is missing. Ask for the whole link.");
    *last = '\0';
    return version == LINK_VERSION ||
           fail(error, "It has version %s, and this release reads version %d.", last + 3,
                LINK_VERSION);
}

static void read_names(const char *digits, ShortString names[2]) {
    const char *second = digits + strcspn(digits, ",&");
    names[0] = read_hex(digits);
    names[1] = read_hex(*second == ',' ? second + 1 : "");
}

static bool write_as_record(const char *link, Text *text, LinkExtras *extras, ShortString *sender,
                            Error *error) {
    int length = (int)strcspn(link, "?");
    /* Starting with "format:" makes the parser match header names exactly. */
    text_addf(text, "format: %d\ngame: %.*s\n", RECORD_FORMAT, length, link);
    for (const char *field = link + length; *field; field += length) {
        length = (int)strcspn(++field, "&");
        if (starts_with(field, "puzzle="))
            extras->puzzle = short_printf("%.*s", length - 7, field + 7);
        else if (starts_with(field, "open="))
            extras->opening = short_printf("%.*s", length - 5, field + 5);
        else if (starts_with(field, "from="))
            *sender = short_printf("%.*s", length - 5, field + 5);
        else if (starts_with(field, "names="))
            read_names(field + 6, extras->names);
        else if (starts_with(field, "moves="))
            text_addf(text, "%.*s\n", length - 6, field + 6);
        else if (!read_number(short_printf("%.*s", length, field).chars, UINT64_MAX, &extras->id))
            text_addf(text, "%.*s\n", length, field);
    }
    return text_is_whole(text, error);
}

/* A record keeps headers that it does not know. In a link, one can only be damage. */
static bool check_no_unknown_fields(Record *record, Error *error) {
    if (record->notes.length == 0)
        return true;
    record->notes.chars[strcspn(record->notes.chars, "=\n")] = '\0';
    error_set(error, "It has an unknown part, %s.", quoted(record->notes.chars).chars);
    record_free(record);
    return false;
}

bool link_read(const char *fragment, Record *record, LinkExtras *extras, Error *error) {
    char link[MAX_LINK + 1];
    size_t length = strlen(fragment);
    if (length > MAX_LINK)
        return fail(error, "This link is too long: the limit is 16 KiB.");
    memcpy(link, fragment, length + 1);
    *extras = (LinkExtras){0};
    Text text = {0};
    Error cause;
    ShortString sender = {""};
    tidy_fragment(link);
    bool read = take_version(link, &cause) && is_plain(link, &cause) &&
                write_as_record(link, &text, extras, &sender, &cause) &&
                record_parse(text_chars(&text), record, NULL, &cause) &&
                check_no_unknown_fields(record, &cause);
    text_free(&text);
    extras->fixed_sides = read && sender.chars[0];
    if (extras->fixed_sides)
        read = read_side(&record->rules, sender.chars, &extras->sender, &cause);
    if (!read && is_out_of_memory(&cause))
        return out_of_memory(error);
    return read || fail(error, "This link cannot be opened. %s", cause.message);
}
