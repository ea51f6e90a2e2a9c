#include "record/reader.h"

#include <string.h>

/* Simplifying would lose a table's tabs, and make any unknown character look like a "~". What is
 * struck out between those, and a chat's "<This message was edited>", become remarks. */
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

/* "Turn #3" and "Ana#1234:" have none. */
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
