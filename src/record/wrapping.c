#include "record/wrapping.h"

#include <string.h>

#include "core/typed.h"

/* Spaces, a mail's quoting and a spreadsheet's empty cells. */
#define MARGIN " \t>,;"

typedef enum { BLANK, COMMENT, HEADER, TURN, WORDS } Kind;

static Kind kind_of(const char *line) {
    const char *start = line + strspn(line, MARGIN);
    if (!*start || *start == '\n')
        return BLANK;
    if (strchr("#%", *start) || starts_with(start, "//"))
        return COMMENT;
    /* Neither "E = {" nor "1 2 {weight: 3}" is a header. */
    const char *mark = start + strcspn(start, ":=#{[\n");
    if (*mark == ':' || (*mark == '=' && !strchr("{[(", mark[1 + strspn(mark + 1, " ")])))
        return HEADER;
    const char *after_number = start + strspn(start, "0123456789");
    return after_number > start && (*after_number == '.' || *after_number == ')') ? TURN : WORDS;
}

static bool is_indented(const char *line, const char *header) {
    size_t margin = strspn(header, MARGIN);
    return strncmp(line, header, margin) == 0 && line[margin] &&
           (strchr(" \t,;", line[margin]) || starts_with(line + margin, "\u00A0"));
}

int count_wrapped(const char *header, const char *next, bool awaits_list) {
    bool needs_indent = !awaits_list;
    int count = 0;
    for (int passed = 1; *next; next = after_line(next), passed++) {
        Kind kind = kind_of(next);
        if (kind == COMMENT || (kind == BLANK && awaits_list && count == 0))
            continue;
        needs_indent |= count == 0 && is_indented(next, header);
        /* The list's reader can say what is wrong with "s: a, b". */
        bool may_be_list = kind == WORDS || (awaits_list && count == 0);
        if (!may_be_list || (needs_indent && !is_indented(next, header)))
            break;
        count = passed;
    }
    return count;
}

bool may_go_on_unindented(const char *next, bool is_empty) {
    if (kind_of(next) != WORDS)
        return false;
    while (kind_of(next) == WORDS)
        next = after_line(next);
    Name after = name_of("%.*s", (int)strcspn(next, "\n"), next + strspn(next, MARGIN));
    simplify(after.chars);
    return is_empty || starts_with(after.chars, "first") || starts_with(after.chars, "setup");
}
