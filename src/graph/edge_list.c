#include "graph/edge_list.h"

#include <string.h>

#include "core/unicode.h"
#include "graph/edit.h"

#define LINE_END "; "
#define GAPS " -.,;:!?<>|"
#define DIGITS "0123456789"

/* How edges are written: "s-a", "(s, a)" or "s a". A line that mixes them has a remark in it. */
typedef enum { NO_FORM, DASHED, BRACKETED, BARE } Form;

typedef enum { NO_SET, POINT_SET, EDGE_SET } Set;

/* The names between two brackets or line ends. */
typedef struct {
    const char *start;
    const char *end;
} Group;

typedef struct {
    Graph *graph;
    const char *line;
    Form form;   /* of this line */
    Set set;     /* that "V =" or "E =" has begun */
    int depth;   /* of brackets */
    char opener; /* the bracket just before this group, or 0 */
    bool has_heading;
    int edge_count;
    bool began_bare;
    Graph listed;       /* the list's own edges, if it began bare */
    Name first_pair[2]; /* the first and the latest that were bare */
    Name latest_pair[2];
    Error *error;
} List;

static bool is_in(const char *set, char character) {
    return character && strchr(set, character);
}

static bool starts_comment(const char *at) {
    return is_in("#%", *at) || starts_with(at, "//");
}

static const char *end_of_line(const char *at) {
    const char *end = strstr(at, LINE_END);
    return end ? end : strchr(at, '\0');
}

/* A line may break after the dash of an edge. */
static Group group_at(const char *start) {
    const char *end = start;
    while (*end && !is_in("()[]{}", *end) && !starts_comment(end) &&
           !(starts_with(end, LINE_END) && end[-1] != '-'))
        end++;
    while (is_in(GAPS, end[-1]))
        end--;
    return (Group){start, end};
}

/* Empty when there are no more. */
static Name take_name(Group *group) {
    return group->start < group->end ? scan_name(&group->start) : (Name){""};
}

/* What parts the name that was just taken from the next. */
static Name gap_at(Group group) {
    return name_of("%.*s", group.start < group.end ? (int)strspn(group.start, GAPS) : 0,
                   group.start);
}

static bool take_joiner(Group *group) {
    if (group->start == group->end)
        return false;
    bool worded = starts_with(group->start, " to ") && group->start + strlen(" to ") < group->end;
    group->start += worded ? strlen(" to") : 0;
    return worded || group->start[strspn(group->start, " <")] == '-';
}

static bool is_number(const char *name) {
    return !name[strspn(name, DIGITS)];
}

bool is_short_name(const char *name) {
    return *name && is_number(name + 1);
}

/* Parts a textbook's "ab" or "v1v2". Its "12" is an edge only between points that are there. */
static bool split_edge(const Graph *graph, const char *word, Name ends[2]) {
    int length = is_letter(*word) ? 1 + (int)strspn(word + 1, DIGITS) : 1;
    ends[0] = name_of("%.*s", length, word);
    ends[1] = name_of("%s", word + length);
    if (is_letter(*word))
        return is_short_name(ends[1].chars);
    return strlen(word) == 2 && find_point(graph, ends[0].chars) != NO_POINT &&
           find_point(graph, ends[1].chars) != NO_POINT;
}

static Name line_of(const List *list) {
    return name_of("%.*s", (int)(end_of_line(list->line) - list->line), list->line);
}

static bool refuse_stray(const List *list, Name name) {
    return fail(list->error,
                "Cannot tell what %s is joined to, in %s. Write each edge as two points, as in s-a "
                "a-t, with no weights, lists of neighbours or spaces in names.",
                quoted(name.chars).chars, quoted(line_of(list).chars).chars);
}

bool refuse_spaced_name(const char *line, Error *error) {
    return fail(error,
                "Cannot read %s: a point's name has no spaces. Write it as one word, as in "
                "newtown-harbour.",
                quoted(line).chars);
}

static bool check_characters(const List *list, Group group) {
    while (group.start < group.end) {
        Name name = take_name(&group);
        if (*group.start == '=')
            return fail(list->error, "Cannot read %s: only V and E may be followed by \"=\".",
                        quoted(line_of(list).chars).chars);
        if (group.start < group.end && !is_in(GAPS, *group.start))
            return refuse_name(name.chars, list->error);
    }
    return true;
}

static bool add_edge(List *list, Form form, const Name ends[2]) {
    if (list->form != NO_FORM && list->form != form)
        return refuse_stray(list, ends[0]);
    list->form = form;
    list->began_bare |= form == BARE && list->edge_count == 0;
    list->edge_count++;
    if (form == BARE && !list->first_pair[0].chars[0])
        memcpy(list->first_pair, ends, sizeof list->first_pair);
    if (form == BARE)
        memcpy(list->latest_pair, ends, sizeof list->latest_pair);
    if (graph_add_edge(list->graph, ends[0].chars, ends[1].chars, list->error))
        return !list->began_bare ||
               graph_add_edge(&list->listed, ends[0].chars, ends[1].chars, list->error);
    if (list->began_bare && same(ends[0].chars, ends[1].chars) && is_number(ends[0].chars))
        error_add(list->error, "Lines of counts and rows of a matrix are not read.");
    return false;
}

static bool add_points(List *list, Group group) {
    int unused;
    while (group.start < group.end)
        if (!graph_add_point(list->graph, take_name(&group).chars, &unused, list->error))
            return false;
    return true;
}

static bool add_paths(List *list, Group group) {
    while (group.start < group.end) {
        Name ends[2] = {take_name(&group)};
        if (!take_joiner(&group))
            return refuse_stray(list, ends[0]);
        do {
            ends[1] = take_name(&group);
            if (!add_edge(list, DASHED, ends))
                return false;
            ends[0] = ends[1];
        } while (take_joiner(&group));
    }
    return true;
}

/* "ab, ac", or "ab 5" with a weight. A word that is a point's name is no edge. */
static bool may_be_one_word_edges(const Graph *graph, Group group) {
    Name ends[2];
    for (bool first = true; group.start < group.end; first = false) {
        Name word = take_name(&group);
        if (is_number(word.chars)
                ? first
                : find_point(graph, word.chars) != NO_POINT || !split_edge(graph, word.chars, ends))
            return false;
    }
    return true;
}

static bool add_one_word_edges(List *list, Group group) {
    while (group.start < group.end) {
        Name word = take_name(&group);
        Name ends[2];
        if (!split_edge(list->graph, word.chars, ends))
            return refuse_stray(list, word);
        if (!add_edge(list, DASHED, ends))
            return false;
    }
    return true;
}

/* In "new town,old mill", a comma parts the points and a space does not. */
static bool has_spaced_name(Group group) {
    bool has_comma = false;
    bool has_space = false;
    for (Name name = take_name(&group); group.start < group.end;) {
        Name gap = gap_at(group);
        Name next = take_name(&group);
        has_comma |= strpbrk(gap.chars, ",;|") != NULL;
        has_space |=
            same(gap.chars, " ") && !(is_short_name(name.chars) && is_short_name(next.chars));
        name = next;
    }
    return has_comma && has_space;
}

/* Whether a later pair shares just one point with this one. */
static bool meets_later_pair(const Name ends[2], Group later) {
    while (later.start < later.end) {
        int shared = 0;
        for (int end = 0; end < 2; end++) {
            Name name = take_name(&later);
            shared += same(name.chars, ends[0].chars) || same(name.chars, ends[1].chars);
        }
        if (shared == 1)
            return true;
    }
    return false;
}

/* Pairs that share a line are written alike, and two of them meet. Further columns, a list of
 * neighbours or a title would make pairs too, but not such ones. */
static bool check_pairs(const List *list, Group group) {
    Name inner_gap = {""};
    Name third = {""};
    bool meet = false;
    for (int pair = 0; group.start < group.end; pair++) {
        Name ends[2] = {take_name(&group)};
        Name gap = gap_at(group);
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

static bool add_pairs(List *list, Group group) {
    if (has_spaced_name(group))
        return refuse_spaced_name(line_of(list).chars, list->error);
    if (!check_pairs(list, group))
        return false;
    Form form = list->opener && is_in(")]}", group.end[strspn(group.end, " ")]) ? BRACKETED : BARE;
    while (group.start < group.end) {
        Name ends[2];
        for (int end = 0; end < 2; end++)
            ends[end] = take_name(&group);
        if (!add_edge(list, form, ends))
            return false;
    }
    return true;
}

static bool add_group(List *list, Group group) {
    if (!check_characters(list, group))
        return false;
    if (list->set == POINT_SET)
        return add_points(list, group);
    Group rest = group;
    Name word = take_name(&rest);
    if (take_joiner(&rest))
        return add_paths(list, group);
    Name ends[2];
    bool holds_points = list->has_heading || list->opener == '(' || list->depth > 1;
    if (holds_points || !split_edge(list->graph, word.chars, ends))
        return add_pairs(list, group);
    if (list->set == EDGE_SET)
        return add_one_word_edges(list, group);
    if (!may_be_one_word_edges(list->graph, group))
        return add_pairs(list, group);
    return fail(
        list->error,
        "Cannot tell whether %s is a point or an edge. Put a dash in each edge, as in %s-%s.",
        quoted(word.chars).chars, ends[0].chars, ends[1].chars);
}

/* Steps past a textbook's "V =" or "E(G) =", Graphviz's "graph g", or a table's headings. */
static bool skip_heading(List *list, const char **at) {
    const char *rest = *at;
    Name first = scan_name(&rest);
    const char *sign = rest + (starts_with(rest, "(g)") ? strlen("(g)") : 0);
    sign += strspn(sign, " ");
    bool points = is_listed("v vertices nodes points", first.chars);
    if (*sign == '=' && (points || !first.chars[0] || is_listed("e edges", first.chars))) {
        list->set = points ? POINT_SET : EDGE_SET;
        *at = sign + 1;
        return true;
    }
    Group group = group_at(*at);
    if (is_listed("graph digraph", first.chars) && group.end[strspn(group.end, " ")] == '{') {
        *at = group.end;
        return true;
    }
    group.start = rest;
    Name second = strchr(gap_at(group).chars, '-') ? (Name){""} : take_name(&group);
    Name both = name_of("%s,%s", first.chars, second.chars);
    if (list->edge_count > 0 || !is_listed("source,target from,to", both.chars))
        return false;
    list->has_heading = true;
    *at = group.start;
    return true;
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

/* A title or a heading of two words reads as an edge that meets no other. */
static bool check_meets_others(const List *list, const Name ends[2]) {
    const Graph *graph = list->graph;
    int one = find_point(graph, ends[0].chars);
    int another = find_point(graph, ends[1].chars);
    int touches = 0;
    for (int end = 0; end < 2 * graph->edge_count; end++)
        touches += graph->ends[end / 2][end % 2] == one || graph->ends[end / 2][end % 2] == another;
    return touches != 2 ||
           fail(list->error,
                "\"%s %s\" meets no other edge, so it may be a heading. Leave it out, or write "
                "%s-%s if it is an edge.",
                ends[0].chars, ends[1].chars, ends[0].chars, ends[1].chars);
}

static bool check_whole(const List *list) {
    const Name *first = list->first_pair;
    if (list->began_bare && first_edge_counts_rest(&list->listed))
        return fail(list->error,
                    "The first line may only count %s points and %s edges. Leave it out, or write "
                    "%s-%s if it is an edge.",
                    first[0].chars, first[1].chars, first[0].chars, first[1].chars);
    return list->edge_count < 3 ||
           (check_meets_others(list, first) && check_meets_others(list, list->latest_pair));
}

/* Steps past what stands between groups, and notes where that leads. */
static bool skip_mark(List *list, const char **at) {
    char mark = **at;
    if (starts_comment(*at)) {
        *at = end_of_line(*at);
        return true;
    }
    if (starts_with(*at, LINE_END)) {
        list->line = *at + strlen(LINE_END);
        list->form = NO_FORM;
        list->opener = '\0';
        list->set = list->depth > 0 ? list->set : NO_SET;
    } else if (is_in("([{", mark)) {
        list->depth++;
        list->opener = mark;
    } else if (is_in(")]}", mark)) {
        list->depth -= list->depth > 0;
        list->opener = '\0';
    } else if (!is_in(GAPS, mark)) {
        return false;
    }
    ++*at;
    return true;
}

bool graph_add_edges(Graph *graph, const char *text, Error *error) {
    List list = {.graph = graph, .line = text, .error = error};
    for (const char *at = text; *at;) {
        if (skip_mark(&list, &at) || skip_heading(&list, &at))
            continue;
        Group group = group_at(at);
        if (!add_group(&list, group))
            return false;
        at = group.end;
    }
    return check_whole(&list);
}
