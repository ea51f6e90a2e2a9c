#include "graph/list_words.h"

#include <string.h>

#define DIGITS "0123456789"

bool is_in(const char *set, char character) {
    return character && strchr(set, character);
}

bool starts_comment(const char *at) {
    return is_in("#%", *at) || starts_with(at, "//");
}

const char *end_of_line(const char *at) {
    const char *end = strstr(at, LINE_END);
    return end ? end : strchr(at, '\0');
}

Group group_at(const char *start) {
    const char *end = start;
    while (*end && !is_in("()[]{}", *end) && !starts_comment(end) &&
           !(starts_with(end, LINE_END) && end[-1] != '-'))
        end++;
    while (is_in(GAPS, end[-1]))
        end--;
    return (Group){start, end};
}

ShortString take_name(Group *group) {
    return group->start < group->end ? scan_name(&group->start) : (ShortString){""};
}

ShortString gap_at(Group group) {
    return short_printf("%.*s", group.start < group.end ? (int)strspn(group.start, GAPS) : 0,
                        group.start);
}

bool take_joiner(Group *group) {
    if (group->start == group->end)
        return false;
    bool worded = starts_with(group->start, " to ") && group->start + strlen(" to ") < group->end;
    group->start += worded ? strlen(" to") : 0;
    return worded || group->start[strspn(group->start, " <")] == '-';
}

bool is_number(const char *name) {
    return !name[strspn(name, DIGITS)];
}

bool is_short_name(const char *name) {
    return *name && is_number(name + 1);
}

bool split_edge(const Graph *graph, const char *word, ShortString ends[2]) {
    int length = is_letter(*word) ? 1 + (int)strspn(word + 1, DIGITS) : 1;
    ends[0] = short_printf("%.*s", length, word);
    ends[1] = short_printf("%s", word + length);
    if (is_letter(*word))
        return is_short_name(ends[1].chars);
    return strlen(word) == 2 && find_point(graph, ends[0].chars) != NO_POINT &&
           find_point(graph, ends[1].chars) != NO_POINT;
}
