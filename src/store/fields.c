#include "store/fields.h"

#include <string.h>

const char *field(Fields *fields, const char *name) {
    lines_rewind(&fields->lines, fields->text);
    fields->rest = lines_find(&fields->lines, name) ? fields->lines.value : "";
    return fields->rest;
}

const char *exact_field(Fields *fields, const char *name) {
    if (!*field(fields, name))
        return "";
    const char *value = strpbrk(fields->lines.raw.chars, ":=") + 1;
    return value + strspn(value, " ");
}

uint64_t next_number(Fields *fields, uint64_t most) {
    uint64_t value = 0;
    fields->faulty |= !read_number(next_word(&fields->rest).chars, most, &value);
    return value;
}

int next_int(Fields *fields, int most) {
    return (int)next_number(fields, (uint64_t)most);
}

int number_field(Fields *fields, const char *name, int most) {
    field(fields, name);
    return next_int(fields, most);
}

uint64_t seed_field(Fields *fields, const char *name) {
    field(fields, name);
    return next_number(fields, UINT64_MAX);
}

Score score_field(Fields *fields, const char *name) {
    enum { MOST_GAMES = 100000000 };
    Score score = {0};
    field(fields, name);
    for (int cell = 0; cell < 6; cell++)
        score.games[cell / 3][cell % 3] = next_int(fields, MOST_GAMES);
    return score;
}

bool check_format(Fields *fields, const char *name, int version, Error *error) {
    int format = number_field(fields, name, INT32_MAX);
    if (fields->faulty)
        return fail(error, "The saved game has no format.");
    return format == version ||
           fail(error, "The saved game has format %d, and this release reads format %d.", format,
                version);
}

bool fields_close(Fields *fields, bool succeeded, Error *error) {
    if (succeeded && fields->faulty)
        succeeded = fail(error, "The saved game has a field that is missing or out of range.");
    return lines_close(&fields->lines, succeeded, error);
}

#define SECTION_MARK "=== "

void add_section(Text *text, const char *key) {
    text_addf(text, SECTION_MARK "%s\n", key);
}

/* The first line from `at` on that starts a section, or the end. */
static const char *find_mark(const char *at) {
    while (*at && !starts_with(at, SECTION_MARK))
        at = after_line(at);
    return at;
}

bool next_section(const char **at, ShortString *key, Text *body) {
    const char *mark = find_mark(*at);
    if (!*mark)
        return false;
    const char *name = mark + strlen(SECTION_MARK);
    const char *start = after_line(name);
    *key = short_printf("%.*s", (int)strcspn(name, "\n"), name);
    *at = find_mark(start);
    text_clear(body);
    text_add_bytes(body, start, (size_t)(*at - start));
    return true;
}
