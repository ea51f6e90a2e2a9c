#include "record/address.h"

#include <string.h>

#include "core/typed.h"
#include "record/names.h"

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

static bool is_tracker(const char *field) {
    ShortString name = short_printf("%.*s", (int)strcspn(field, "=&"), field);
    size_t length = strlen(name.chars);
    return starts_with(field, "utm_") || starts_with(field, "mc_") || *field == '_' ||
           (length > 4 && same(name.chars + length - 4, "clid")) ||
           is_listed("igshid igsh si ref mkt_tok", name.chars);
}

/* The version is the last of them. Returns whether there were any. */
static bool keep_our_fields(char *link) {
    char *out = link + strcspn(link, "?&");
    char separator = '?';
    for (const char *at = out; *at;) {
        for (at++; starts_with(at, "amp;");)
            at += strlen("amp;");
        bool version = starts_with(at, "v=") && is_digit(at[2]);
        size_t length = version ? 2 + strspn(at + 2, "0123456789") : strcspn(at, "&");
        bool ours =
            length > 0 && !is_tracker(at) && (separator == '&' || is_letter(*at) || is_digit(*at));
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
