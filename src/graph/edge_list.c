/* Parses lists of edges as people write them. docs/switching.md gives the rules. */
#include "graph/edge_list.h"

#include <string.h>

#include "core/unicode.h"
#include "graph/edit.h"

static bool add_edge(ListParser *list, Form form, const ShortString ends[2]) {
    if (list->form != NO_FORM && list->form != form)
        return refuse_stray(list, ends[0]);
    list->form = form;
    list->began_bare |= form == BARE && list->listed.edge_count == 0;
    if (graph_add_edge(list->graph, ends[0].chars, ends[1].chars, list->error))
        return graph_add_edge(&list->listed, ends[0].chars, ends[1].chars, list->error);
    if (list->began_bare && same(ends[0].chars, ends[1].chars) && is_number(ends[0].chars))
        error_add(list->error, "Lines of counts and rows of a matrix are not read.");
    return false;
}

static bool add_points(ListParser *list, Group group) {
    int unused;
    while (group.start < group.end)
        if (!graph_add_point(list->graph, take_name(&group).chars, &unused, list->error))
            return false;
    return true;
}

static bool add_paths(ListParser *list, Group group) {
    if (!check_paths(list, group))
        return false;
    while (group.start < group.end) {
        for (ShortString ends[2] = {take_name(&group)}; take_joiner(&group); ends[0] = ends[1]) {
            ends[1] = take_name(&group);
            if (!add_edge(list, DASHED, ends))
                return false;
        }
    }
    return true;
}

static bool add_one_word_edges(ListParser *list, Group group) {
    while (group.start < group.end) {
        ShortString word = take_name(&group);
        ShortString ends[2];
        if (!split_edge(list->graph, word.chars, ends))
            return refuse_stray(list, word);
        if (!add_edge(list, DASHED, ends))
            return false;
    }
    return true;
}

static bool is_new_word(const Graph *graph, const char *name) {
    return name[1] && !strpbrk(name, "0123456789") && find_point(graph, name) == NO_POINT;
}

static bool add_pairs(ListParser *list, Group group) {
    if (!check_pairs(list, group))
        return false;
    Form form = list->opener && is_in(")]}", group.end[strspn(group.end, " ")]) ? BRACKETED : BARE;
    /* "(Figure 3)" is a title too, but "(figure, 3)" is not. */
    bool may_be_title =
        form == BARE || !memchr(group.start, ',', (size_t)(group.end - group.start));
    while (group.start < group.end) {
        Pair pair = {0};
        for (int end = 0; end < 2; end++) {
            pair.ends[end] = take_name(&group);
            pair.has_new_word |= is_new_word(list->graph, pair.ends[end].chars);
        }
        if (may_be_title && !list->first_pair.ends[0].chars[0])
            list->first_pair = pair;
        if (may_be_title)
            list->latest_pair = pair;
        if (!add_edge(list, form, pair.ends))
            return false;
    }
    return true;
}

static bool add_group(ListParser *list, Group group) {
    if (!check_characters(list, group))
        return false;
    if (list->set == POINT_SET)
        return add_points(list, group);
    Group rest = group;
    ShortString word = take_name(&rest);
    if (take_joiner(&rest))
        return add_paths(list, group);
    ShortString ends[2];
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
static bool skip_heading(ListParser *list, const char **at) {
    const char *rest = *at;
    ShortString first = scan_name(&rest);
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
    ShortString second = strchr(gap_at(group).chars, '-') ? (ShortString){""} : take_name(&group);
    ShortString both = short_printf("%s,%s", first.chars, second.chars);
    if (list->listed.edge_count > 0 || !is_listed("source,target from,to", both.chars))
        return false;
    list->has_heading = true;
    *at = group.start;
    return true;
}

/* Steps past what stands between groups, and notes where that leads. */
static bool skip_mark(ListParser *list, const char **at) {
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
    ListParser list = {.graph = graph, .line = text, .error = error};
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
