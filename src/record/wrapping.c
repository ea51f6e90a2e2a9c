#include "record/wrapping.h"

#include <string.h>

#include "core/typed.h"
#include "core/unicode.h"

typedef enum { BLANK, COMMENT, HEADER, TURN, WORDS } Kind;

/* Steps past spaces of any kind, a mail's quoting and a spreadsheet's empty cells. */
static const char *after_margin(const char *line) {
    for (const char *next = line; *line && *line != '\n'; line = next) {
        bool is_ascii = utf8_next(&next) < 0x80;
        ShortString character = short_from(line, (size_t)(next - line));
        if (!is_ascii)
            simplify(character.chars);
        if (!strchr(" \t>,;", *character.chars))
            break;
    }
    return line;
}

static Kind kind_of(const char *line) {
    const char *start = after_margin(line);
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
    size_t margin = (size_t)(after_margin(header) - header);
    return strncmp(line, header, margin) == 0 && after_margin(line) > line + margin &&
           line[margin] != '>';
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

bool is_blank_line(const char *line) {
    return kind_of(line) == BLANK;
}

bool is_plain_line(const char *line) {
    return kind_of(line) == WORDS;
}

ShortString start_of_line(const char *line) {
    line = after_margin(line);
    ShortString start = short_from(line, strcspn(line, "\n"));
    simplify(start.chars);
    return start;
}

bool ends_in_comma(const char *line) {
    const char *end = line + strcspn(line, "#\n");
    while (end > line && strchr(" \t", end[-1]))
        end--;
    return end > line && end[-1] == ',';
}

bool comes_before_moves(const char *next) {
    while (kind_of(next) == WORDS)
        next = after_line(next);
    ShortString after = start_of_line(next);
    if (starts_with(after.chars, "first") || starts_with(after.chars, "setup"))
        return true;
    while (*next && (kind_of(next) == BLANK || kind_of(next) == COMMENT))
        next = after_line(next);
    return kind_of(next) == WORDS || kind_of(next) == TURN;
}
