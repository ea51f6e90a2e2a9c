/* Splits text into lines, and headers into a name and a value. */
#include "record/lines.h"

#include <string.h>

#include "core/typed.h"

void lines_rewind(Lines *lines, const char *text) {
    lines->rest = text;
    lines->number = 0;
}

/* Drops the spaces, mail quoting and spreadsheet separators around a name or a value. */
static char *trim(char *chars) {
    chars += strspn(chars, " ,;>");
    size_t length = strlen(chars);
    while (length > 0 && strchr(" ,;", chars[length - 1]))
        chars[--length] = '\0';
    return chars;
}

static void split_header(Lines *lines) {
    char *line = lines->simple.chars;
    simplify(line);
    line[strcspn(line, "#")] = '\0';
    line = trim(line);
    char *colon = line + strcspn(line, ":=");
    lines->name = NULL;
    lines->value = line;
    if (!*colon || (*line >= '0' && *line <= '9') || colon == line)
        return;
    *colon = '\0';
    lines->name = trim(line);
    lines->value = trim(colon + 1);
}

bool lines_next(Lines *lines) {
    if (!*lines->rest || lines->raw.failed || lines->simple.failed)
        return false;
    size_t length = strcspn(lines->rest, "\n");
    text_clear(&lines->raw);
    text_clear(&lines->simple);
    text_add_bytes(&lines->raw, lines->rest, length);
    text_add_bytes(&lines->simple, lines->rest, length);
    if (lines->raw.failed || lines->simple.failed)
        return false;
    lines->rest += length + (lines->rest[length] == '\n');
    lines->number++;
    split_header(lines);
    return true;
}

/* Whether a line's first letters rule out a name, which is cheaper than simplifying it. */
static bool cannot_be(const char *line, const char *name) {
    for (; (*line >= 'a' && *line <= 'z') || *line == '-'; line++, name++)
        if (*line != *name)
            return true;
    return false;
}

bool lines_find(Lines *lines, const char *name) {
    for (;;) {
        for (; cannot_be(lines->rest, name); lines->number++)
            lines->rest = after_line(lines->rest);
        if (!lines_next(lines))
            return false;
        if (lines->name && same(lines->name, name))
            return true;
    }
}

bool lines_close(Lines *lines, bool succeeded, Error *error) {
    bool whole = text_is_whole(&lines->raw, error) && text_is_whole(&lines->simple, error);
    text_free(&lines->raw);
    text_free(&lines->simple);
    return whole && succeeded;
}
