/* Splits a list of edges into names, and refuses whatever in it is ambiguous. */
#include <string.h>

#include "core/unicode.h"
#include "graph/edge_list.h"
#include "graph/edit.h"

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

static ShortString line_of(const ListParser *list) {
    return short_printf("%.*s", (int)(end_of_line(list->line) - list->line), list->line);
}

bool refuse_stray(const ListParser *list, ShortString name) {
    return fail(list->error,
                "Cannot tell what %s is joined to, in %s. Write each edge as two points, as in s-a "
                "a-t, with no weights, lists of neighbours, or dashes or spaces in names.",
                quoted(name.chars).chars, quoted(line_of(list).chars).chars);
}

static bool refuse_spaced_name(const ListParser *list) {
    return fail(list->error,
                "Cannot read %s: a point's name has no spaces. Write it as one word, as in "
                "newtown-harbour.",
                quoted(line_of(list).chars).chars);
}

bool check_characters(const ListParser *list, Group group) {
    while (group.start < group.end) {
        ShortString name = take_name(&group);
        if (*group.start == '=')
            return fail(list->error, "Cannot read %s: only V and E may be followed by \"=\".",
                        quoted(line_of(list).chars).chars);
        if (group.start < group.end && !is_in(GAPS, *group.start))
            return refuse_name(name.chars, list->error);
    }
    return true;
}

bool may_be_one_word_edges(const Graph *graph, Group group) {
    ShortString ends[2];
    for (bool first = true; group.start < group.end; first = false) {
        ShortString word = take_name(&group);
        if (is_number(word.chars)
                ? first
                : find_point(graph, word.chars) != NO_POINT || !split_edge(graph, word.chars, ends))
            return false;
    }
    return true;
}

/* A bare space may be part of a name, unless it stands between two short ones. */
static bool may_be_one_name(ShortString name, ShortString gap, ShortString next) {
    return same(gap.chars, " ") && !(is_short_name(name.chars) && is_short_name(next.chars));
}

/* In "new town,old mill", the comma separates the points and the spaces do not. */
static bool has_spaced_name(Group group) {
    bool has_comma = false;
    bool has_space = false;
    for (ShortString name = take_name(&group); group.start < group.end;) {
        ShortString gap = gap_at(group);
        ShortString next = take_name(&group);
        has_comma |= strpbrk(gap.chars, ",;|") != NULL;
        has_space |= may_be_one_name(name, gap, next);
        name = next;
    }
    return has_comma && has_space;
}

/* Whether a later pair shares just one point with this one. */
static bool meets_later_pair(const ShortString ends[2], Group later) {
    while (later.start < later.end) {
        int shared = 0;
        for (int end = 0; end < 2; end++) {
            ShortString name = take_name(&later);
            shared += same(name.chars, ends[0].chars) || same(name.chars, ends[1].chars);
        }
        if (shared == 1)
            return true;
    }
    return false;
}

/* Several pairs on one line must have the same punctuation, and two must share a point. That tells
 * them from extra columns, a list of neighbours or a title. */
bool check_pairs(const ListParser *list, Group group) {
    if (has_spaced_name(group))
        return refuse_spaced_name(list);
    ShortString inner_gap = {""};
    ShortString third = {""};
    bool meet = false;
    for (int pair = 0; group.start < group.end; pair++) {
        ShortString ends[2] = {take_name(&group)};
        ShortString gap = gap_at(group);
        ends[1] = take_name(&group);
        inner_gap = pair == 0 ? gap : inner_gap;
        third = pair == 1 ? ends[0] : third;
        if (!ends[1].chars[0] || !same(gap.chars, inner_gap.chars) || strpbrk(gap.chars, "-.:"))
            return refuse_stray(list, ends[0]);
        if (take_joiner(&group))
            return refuse_stray(list, ends[0]);
        meet = meet || meets_later_pair(ends, group);
    }
    return meet || !third.chars[0] || refuse_stray(list, third);
}

/* Steps past a path, whose joiners must all be the same. A new number between names that are not
 * numbers may be a weight, as in "a-3-b" and "a-b-3", and is refused. */
static bool check_path(const ListParser *list, Group *group, ShortString *last,
                       ShortString *joiner) {
    *last = take_name(group);
    *joiner = (ShortString){""};
    ShortString weight = {""};
    int links = 0;
    for (bool after_number = false;; links++) {
        ShortString gap = gap_at(*group);
        bool goes_on = take_joiner(group);
        ShortString next = goes_on ? take_name(group) : (ShortString){"-"};
        if (is_number(last->chars) && !after_number && !is_number(next.chars) &&
            find_point(list->graph, last->chars) == NO_POINT)
            weight = *last;
        if (!goes_on)
            break;
        if (!strstr(gap.chars, LINE_END)) {
            if (joiner->chars[0] && !same(gap.chars, joiner->chars))
                return fail(list->error,
                            "Cannot tell whether %s is a point, a weight or part of a name, in %s. "
                            "Write each edge as two points, as in s-a a-t.",
                            quoted(last->chars).chars, quoted(line_of(list).chars).chars);
            *joiner = gap;
        }
        after_number = is_number(last->chars);
        *last = next;
    }
    if (links == 0)
        return refuse_stray(list, *last);
    return links == 1 || !weight.chars[0] ||
           fail(list->error,
                "Cannot tell whether %s is a point or a weight, in %s. Write each edge as two "
                "points, as in s-a a-t, with no weights.",
                quoted(weight.chars).chars, quoted(line_of(list).chars).chars);
}

/* Whether this is a repeat of an edge that looks like a hyphenated name, such as "jean-luc" or
 * "r-1". "s-a" and "1-2" do not look like names. */
static bool is_name_again(const Graph *graph, Group path) {
    ShortString one = take_name(&path);
    ShortString another = take_name(&path);
    if (is_short_name(one.chars) && is_short_name(another.chars) &&
        (is_number(one.chars) || !is_number(another.chars)))
        return false;
    return find_edge(graph, find_point(graph, one.chars), find_point(graph, another.chars)) >= 0;
}

/* "anne-marie,jean-luc" may be two edges, or a table's row of two names. It is taken for a row if
 * the table has a heading, or if either half has come before. */
static bool check_row(const ListParser *list, const Group cells[2]) {
    return !(list->has_heading || is_name_again(list->graph, cells[0]) ||
             is_name_again(list->graph, cells[1])) ||
           fail(list->error,
                "Cannot tell whether %s is two edges or two names. A name has no dashes, so write "
                "it as one word. If they are edges, give each a line.",
                quoted(line_of(list).chars).chars);
}

bool check_paths(const ListParser *list, Group group) {
    Group cells[2];
    int count = 0;
    bool spaced = false;
    for (; group.start < group.end; count++) {
        ShortString last;
        ShortString joiner;
        cells[count > 0] = group;
        if (!check_path(list, &group, &last, &joiner))
            return false;
        /* In "leeds - new york - boston", the space binds tighter than the dashes. */
        Group rest = group;
        bool loose = strchr(joiner.chars, ' ');
        if (loose && may_be_one_name(last, gap_at(group), take_name(&rest)))
            return refuse_spaced_name(list);
        spaced |= loose;
    }
    return count != 2 || spaced || check_row(list, cells);
}

bool first_edge_counts_rest(const Graph *graph) {
    uint64_t counts[2];
    for (int end = 0; end < 2; end++)
        if (!read_number(graph->points[graph->ends[0][end]].name, MOST_EDGES, &counts[end]))
            return false;
    uint64_t points = 0;
    for (int point = 0; point < graph->point_count; point++)
        points += memchr(graph->ends + 1, point,
                         sizeof graph->ends[0] * (graph->edge_count - 1U)) != NULL;
    return counts[1] + 1 == graph->edge_count && counts[0] >= points && points > 2;
}

static bool meets_no_other(const Graph *graph, const ShortString ends[2]) {
    int one = find_point(graph, ends[0].chars);
    int another = find_point(graph, ends[1].chars);
    int touches = 0;
    for (int end = 0; end < 2 * graph->edge_count; end++)
        touches += graph->ends[end / 2][end % 2] == one || graph->ends[end / 2][end % 2] == another;
    return touches == 2;
}

static bool joins_short_names(const Graph *graph) {
    for (int edge = 0; edge < graph->edge_count; edge++)
        if (is_short_name(graph->points[graph->ends[edge][0]].name) &&
            is_short_name(graph->points[graph->ends[edge][1]].name))
            return true;
    return false;
}

/* A title or a total of two words parses as an edge. It is refused if it is unlike the others. */
static bool check_belongs(const ListParser *list, const Pair *pair) {
    const ShortString *ends = pair->ends;
    const char *reason = NULL;
    if (list->listed.edge_count > 1 && meets_no_other(list->graph, ends))
        reason = "meets no other edge";
    else if (pair->has_new_word && joins_short_names(list->graph))
        reason = "brings a word among letters and numbers";
    return !reason ||
           fail(list->error,
                "\"%s %s\" %s, so it may be a heading or a total. Leave it out, or write "
                "%s-%s if it is an edge.",
                ends[0].chars, ends[1].chars, reason, ends[0].chars, ends[1].chars);
}

bool check_whole(const ListParser *list) {
    const ShortString *first = list->first_pair.ends;
    if (list->began_bare && first_edge_counts_rest(&list->listed))
        return fail(list->error,
                    "The first line may only count %s points and %s edges. Leave it out, or write "
                    "%s-%s if it is an edge.",
                    first[0].chars, first[1].chars, first[0].chars, first[1].chars);
    return check_belongs(list, &list->first_pair) && check_belongs(list, &list->latest_pair);
}
