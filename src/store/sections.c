#include "store/sections.h"

#include <string.h>

#define MARK "=== "

void add_section(Text *text, const char *key) {
    text_addf(text, MARK "%s\n", key);
}

/* The first line from `at` on that starts a section, or the end. */
static const char *find_mark(const char *at) {
    while (*at && !starts_with(at, MARK))
        at = after_line(at);
    return at;
}

bool next_section(const char **at, ShortString *key, Text *body) {
    const char *mark = find_mark(*at);
    if (!*mark)
        return false;
    const char *name = mark + strlen(MARK);
    const char *start = after_line(name);
    *key = short_printf("%.*s", (int)strcspn(name, "\n"), name);
    *at = find_mark(start);
    text_clear(body);
    text_add_bytes(body, start, (size_t)(*at - start));
    return true;
}
