#include "graph/list_doubts.h"

#include <string.h>

#include "core/unicode.h"
#include "graph/edit.h"

static ShortString line_of(const List *list) {
    return short_printf("%.*s", (int)(end_of_line(list->line) - list->line), list->line);
}

bool refuse_stray(const List *list, ShortString name) {
    return fail(list->error,
                "Cannot tell what %s is joined to, in %s. Write each edge as two points, as in s-a "
                "a-t, with no weights, lists of neighbours, or dashes or spaces in names.",
                quoted(name.chars).chars, quoted(line_of(list).chars).chars);
}

static bool refuse_spaced_name(const List *list) {
    return fail(list->error,
                "Cannot read %s: a point's name has no spaces. Write it as one word, as in "
                "newtown-harbour.",
                quoted(line_of(list).chars).chars);
}

bool check_characters(const List *list, Group group) {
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

/* In "new town,old mill", a comma parts the points and a space does not. */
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

/* Pairs that share a line are written alike, and two of them meet. Further columns, a list of
 * neighbours or a title would make pairs too, but not such ones. */
bool check_pairs(const List *list, Group group) {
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

/* Steps past a path, whose links must be written alike. A number that is new, and has only names
 * beside it, is how a weight is written in "a-3-b" and "a-b-3". */
static bool check_path(const List *list, Group *group, ShortString *last, ShortString *joiner) {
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

/* Whether "jean-luc" or "r-1" has come before. "s-a" and "1-2" are nobody's names. */
static bool is_name_again(const Graph *graph, Group path) {
    ShortString one = take_name(&path);
    ShortString another = take_name(&path);
    if (is_short_name(one.chars) && is_short_name(another.chars) &&
        (is_number(one.chars) || !is_number(another.chars)))
        return false;
    return find_edge(graph, find_point(graph, one.chars), find_point(graph, another.chars)) >= 0;
}

/* "anne-marie,jean-luc" is two edges, or a table's row. Names come again from row to row. */
static bool check_row(const List *list, const Group cells[2]) {
    return !(list->has_heading || is_name_again(list->graph, cells[0]) ||
             is_name_again(list->graph, cells[1])) ||
           fail(list->error,
                "Cannot tell whether %s is two edges or two names. A name has no dashes, so write "
                "it as one word. If they are edges, give each a line.",
                quoted(line_of(list).chars).chars);
}

bool check_paths(const List *list, Group group) {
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

/* A title, a heading or a total of two words reads as an edge, but not as one like the rest. */
static bool check_belongs(const List *list, const Pair *pair) {
    const ShortString *ends = pair->ends;
    const char *oddity = NULL;
    if (list->listed.edge_count > 1 && meets_no_other(list->graph, ends))
        oddity = "meets no other edge";
    else if (pair->has_new_word && joins_short_names(list->graph))
        oddity = "brings a word among letters and numbers";
    return !oddity ||
           fail(list->error,
                "\"%s %s\" %s, so it may be a heading or a total. Leave it out, or write "
                "%s-%s if it is an edge.",
                ends[0].chars, ends[1].chars, oddity, ends[0].chars, ends[1].chars);
}

bool check_whole(const List *list) {
    const ShortString *first = list->first_pair.ends;
    if (list->began_bare && first_edge_counts_rest(&list->listed))
        return fail(list->error,
                    "The first line may only count %s points and %s edges. Leave it out, or write "
                    "%s-%s if it is an edge.",
                    first[0].chars, first[1].chars, first[0].chars, first[1].chars);
    return check_belongs(list, &list->first_pair) && check_belongs(list, &list->latest_pair);
}
