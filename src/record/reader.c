/* Steps through a record's lines, and tells which of them continue a header. */
#include "record/reader.h"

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

/* Runs before simplifying, which loses tabs and turns unknown characters into "~". Tabs become "|",
 * ~struck-out text~ becomes a remark, and a chat's "<This message was edited>" goes. */
static void keep_layout(char *line) {
    for (char *at = line + strspn(line, " \t"); (at = strchr(at, '\t'));)
        *at = '|';
    for (char *start = line, *end; (start = strchr(start, '~')); start = end + 1) {
        start += strspn(start, "~") - 1;
        end = strchr(start + 1, '~');
        if (!end)
            break;
        if (start[1] != ' ' && end[-1] != ' ') {
            *start = '{';
            *end = '}';
        }
    }
    char *edited = strstr(line, "<This message was edited>");
    if (edited)
        *edited = '\0';
}

/* The "#" in "Turn #3" or "Ana#1234:" starts no comment. */
static char *find_comment(char *line) {
    char *mark = strchr(line, '#');
    if (!mark || mark == line || !is_digit(mark[1]))
        return mark;
    size_t digits = strspn(mark + 1, "0123456789");
    if (mark - line == 5 && (starts_with(line, "turn") || starts_with(line, "move")))
        *mark = ' ';
    else if (mark[-1] != ' ' && digits == 4 && mark[1 + digits] == ':')
        memset(mark, ' ', 1 + digits);
    return strchr(mark, '#');
}

bool reader_next(Reader *reader) {
    Text *whole = &reader->whole;
    if (whole->failed || !lines_next(&reader->lines))
        return false;
    text_clear(whole);
    text_add(whole, text_chars(&reader->lines.raw));
    if (whole->failed)
        return false;
    keep_layout(whole->chars);
    simplify(whole->chars);
    char *comment = find_comment(whole->chars);
    reader->comment = comment ? comment + 1 : "";
    if (comment)
        *comment = '\0';
    whole->length = strlen(whole->chars);
    return true;
}
