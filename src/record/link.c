#include "record/link.h"

#include <inttypes.h>
#include <string.h>

#include "core/notation.h"
#include "core/unicode.h"
#include "record/address.h"
#include "record/names.h"

enum { LINK_VERSION = 1 };

static void write_field(Text *text, const char *name, const char *word, bool first, bool last) {
    text_addf(text, "%s%s%s%s", first ? name : "", first ? "=" : ",", word, last ? "&" : "");
}

void link_write(const Record *record, const LinkExtras *extras, Text *fragment) {
    const History *history = &record->history;
    text_addf(fragment, "%s?", record->rules.game->id);
    record_write_headers(record, write_field, fragment);
    for (int ply = 0; ply < history->count; ply++)
        write_field(fragment, "moves",
                    move_id(&record->rules, mover_after(history, ply), history->moves[ply]).chars,
                    ply == 0, ply + 1 == history->count);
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
    if (!last || strncmp(last + 1, "v=", 2) != 0 || !read_number(last + 3, UINT32_MAX, &version))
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
    /* With a format first, no field is taken for one that it is only like. */
    text_addf(text, "format: %d\ngame: %.*s\n", RECORD_FORMAT, length, link);
    for (const char *field = link + length; *field; field += length) {
        length = (int)strcspn(++field, "&");
        if (strncmp(field, "puzzle=", 7) == 0)
            extras->puzzle = short_printf("%.*s", length - 7, field + 7);
        else if (starts_with(field, "open="))
            extras->opening = short_printf("%.*s", length - 5, field + 5);
        else if (starts_with(field, "from="))
            *sender = short_printf("%.*s", length - 5, field + 5);
        else if (starts_with(field, "names="))
            read_names(field + 6, extras->names);
        else if (strncmp(field, "moves=", 6) == 0)
            text_addf(text, "%.*s\n", length - 6, field + 6);
        else if (!read_number(short_printf("%.*s", length, field).chars, UINT64_MAX, &extras->id))
            text_addf(text, "%.*s\n", length, field);
    }
    return text_is_whole(text, error);
}

/* A record keeps headers that it does not know. In a link, one can only be damage. */
static bool has_no_strays(Record *record, Error *error) {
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
                has_no_strays(record, &cause);
    text_free(&text);
    extras->fixed_sides = read && sender.chars[0];
    if (extras->fixed_sides)
        read = read_side(&record->rules, sender.chars, &extras->sender, &cause);
    if (!read && is_out_of_memory(&cause))
        return out_of_memory(error);
    return read || fail(error, "This link cannot be opened. %s", cause.message);
}
