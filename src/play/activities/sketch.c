/* Drawing a network. A sketch is saved as a setup is, and after each change it says who wins. */
#include <string.h>

#include "core/notation.h"
#include "core/options.h"
#include "graph/edit.h"
#include "graph/layout.h"
#include "play/activities/activities.h"
#include "play/activities/setup.h"
#include "play/asking.h"
#include "play/opening.h"
#include "play/session_private.h"

#define BARE_BOARD "edges none points s t"

static const Graph *open_graph(const Session *session) {
    return &open_rules(session)->graph;
}

static bool change_graph(Session *session, const Graph *graph, Event event) {
    Rules rules = *open_rules(session);
    rules.graph = *graph;
    settle_network(&rules);
    bool changed =
        change_setup(session, &rules, open_history(session)->first) && save_game(session);
    emit(session, event);
    return changed;
}

static bool redraw(Session *session, const Graph *graph, Event event) {
    return change_graph(session, graph, event) && tell_forecast(session, "");
}

static bool describe_sketch(Session *session) {
    announce(session, EVENT_NETWORK);
    return tell_forecast(session, "");
}

static bool undo_change(Session *session, const char *argument) {
    (void)argument;
    return undo_draft(session) && describe_sketch(session);
}

static bool redo_change(Session *session, const char *argument) {
    (void)argument;
    return redo_draft(session) && describe_sketch(session);
}

/* A bare word or two are more likely a mistyped command than an edge from a new point. */
static bool is_like_command(const Graph *graph, const char *list) {
    const char *rest = list;
    ShortString first = first_word(&rest);
    next_word(&rest);
    return is_letter(*list) && !*rest && !strpbrk(list, "-,;|=({") && !is_short_name(first.chars) &&
           find_point(graph, first.chars) == NO_POINT;
}

static bool touches_terminals(const Graph *graph) {
    return has_edge_at(graph, graph->terminals[0]) || has_edge_at(graph, graph->terminals[1]);
}

/* Joining two points of a finished picture must not move them, unless it would spoil it. */
static void keep_picture(const Graph *old, Graph *graph) {
    Graph shown = *old;
    Graph joined = *graph;
    graph_lay_out(&shown);
    memcpy(joined.points, shown.points, sizeof joined.points);
    if (graph_overlap(&joined) <= graph_overlap(&shown))
        *graph = joined;
}

static bool add_list(Session *session, const char *list) {
    const Graph *old = open_graph(session);
    Graph graph = *old;
    if (!graph_add_edges(&graph, list, &session->error))
        return false;
    Event added = {EVENT_EDGES_ADDED, .number = graph.edge_count - old->edge_count,
                   .total = graph.point_count - old->point_count};
    if (added.number == 0 && added.total > 0)
        return change_graph(session, &graph, (Event){EVENT_POINTS_ADDED, .number = added.total});
    if (added.number == 0)
        return refuse(session, REFUSED_NOTHING_TO_ADD);
    /* A list that is pasted onto a bare board brings its own terminals, if it lacks these. */
    if (old->edge_count == 0 && old->point_count == 2 && added.number > 1 &&
        !touches_terminals(&graph)) {
        Rules rules = *open_rules(session);
        return rules_set(&rules, "edges", list, &session->error) &&
               redraw(session, &rules.graph, (Event){EVENT_NETWORK, .number = 1});
    }
    while (added.move < old->edge_count && added.total == 0 &&
           memcmp(graph.ends[added.move], old->ends[added.move], sizeof *graph.ends) == 0)
        added.move++;
    if (added.total > 0)
        added.move = graph.edge_count - 1;
    if (added.number == 1 && added.total == 0 && !open_rules(session)->unplayable)
        keep_picture(old, &graph);
    if (!change_graph(session, &graph, added))
        return false;
    /* A list may come a line at a time. */
    if (!strchr(list, '-') && first_edge_counts_rest(&graph))
        emit(session, (Event){EVENT_MAY_BE_COUNTS, .word = move_id(open_rules(session), 0, 0)});
    if (graph.edge_count > 1 && !touches_terminals(&graph))
        emit(session, (Event){EVENT_NETWORK, .number = 1});
    return tell_forecast(session, "");
}

static bool add_edges(Session *session, const char *line) {
    Text list = {0};
    text_add_list(&list, line);
    bool added = text_is_whole(&list, &session->error) &&
                 (is_like_command(open_graph(session), text_chars(&list))
                      ? refuse_word(session, REFUSED_NOT_AN_EDGE, line)
                      : add_list(session, text_chars(&list)));
    text_free(&list);
    return added;
}

static bool erase(Session *session, const char *argument) {
    const Rules *rules = open_rules(session);
    Graph graph = rules->graph;
    Perspective pov = session_perspective(session);
    TypedMove typed;
    Move edge;
    if (!read_typed_move(rules, argument, &typed, &session->error))
        return false;
    graph_lay_out(&graph);
    int point = typed.points[0].column;
    ShortString name = dot_name(rules, typed.points[0], pov);
    if (typed.count == 2) {
        if (!locate_place(rules, &typed, pov, &edge, &session->error))
            return false;
        name = move_name(rules, edge, pov);
        graph_remove_edge(&graph, edge);
    } else if (point == graph.terminals[0] || point == graph.terminals[1]) {
        return refuse(session, REFUSED_ERASING_TERMINAL);
    } else {
        graph_remove_point(&graph, point);
    }
    return redraw(session, &graph, (Event){EVENT_ERASED, .word = name});
}

/* "a", "a 30 40", or "30 40" for a point with the next free name. */
static bool set_point(Session *session, const char *argument) {
    Graph graph = *open_graph(session);
    int words = *argument != '\0';
    for (const char *at = argument; *at; at++)
        words += *at == ' ';
    ShortString name = words % 2 ? scan_name(&argument) : unused_point_name(&graph);
    Event placed = {EVENT_POINT_PLACED, .total = find_point(&graph, name.chars) == NO_POINT};
    const char *rest = argument;
    int across;
    if (*argument && !(words % 2 ? *argument == ' ' : scan_number(&rest, &across)))
        return refuse_word(session, REFUSED_USAGE, "point");
    graph_lay_out(&graph);
    if (!graph_add_point(&graph, name.chars, &placed.number, &session->error) ||
        (*argument &&
         !graph_place_point(&graph, placed.number, argument + (*argument == ' '), &session->error)))
        return false;
    graph_lay_out(&graph);
    return change_graph(session, &graph, placed);
}

static bool tidy(Session *session, const char *argument) {
    (void)argument;
    Graph graph = *open_graph(session);
    graph_forget_layout(&graph);
    return change_graph(session, &graph, (Event){.kind = EVENT_TIDIED});
}

/* A bare board comes with s and t, which are of no use once others are the terminals. */
static void drop_unused_terminals(const Graph *old, Graph *graph) {
    for (int end = 0; end < 2 && graph->edge_count > 0; end++) {
        const char *name = old->points[old->terminals[end]].name;
        int point = find_point(graph, name);
        if (is_listed("s t", name) && point != NO_POINT && point != graph->terminals[0] &&
            point != graph->terminals[1] && !has_edge_at(graph, point))
            graph_remove_point(graph, point);
    }
}

/* Another network is another sketch, so that the work on this one outlasts a reload. */
static bool change_network(Session *session, const char *options) {
    Rules rules = *open_rules(session);
    if (!rules_change(&rules, options, &session->error))
        return false;
    if (starts_with(options, "terminals") || starts_with(options, "points")) {
        drop_unused_terminals(open_graph(session), &rules.graph);
        return redraw(session, &rules.graph, (Event){.kind = EVENT_NETWORK});
    }
    leave_setup_for(session, &rules, open_history(session)->first);
    bool own = starts_with(options, "edges") && rules.places > 0;
    return (!own || save_game(session)) && describe_sketch(session);
}

static bool clear(Session *session, const char *argument) {
    (void)argument;
    return change_network(session, BARE_BOARD);
}

static bool take_from_gallery(Session *session, const Rules *rules, Side first) {
    leave_setup_for(session, rules, first);
    return true;
}

static bool choose(Session *session, const char *lines) {
    return choose_setup(session, lines, take_from_gallery);
}

static bool refuse_side(Session *session, const char *argument) {
    (void)argument;
    return refuse(session, REFUSED_SIDE_IN_SKETCH);
}

static void prepare(const Session *session, Record *record, bool empty) {
    (void)session;
    Error unused;
    if (empty)
        rules_change(&record->rules, BARE_BOARD, &unused);
    rules_clear_start(&record->rules, record->rules.places);
}

static bool is_valid(const SavedGame *game) {
    return is_setup(game) && boards_of(&game->record.rules)->is_drawn;
}

static void prompt(Session *session) {
    tell_forecast(session, "");
}

static Hints hints(const Session *session) {
    Hints hints = setup_hints(session);
    hints.offers |= OFFER_DRAWING;
    hints.example = open_rules(session)->unplayable ? "s-a" : NULL;
    return hints;
}

static const Override overrides[] = {
    {ANY_MOVE, add_edges},
    {ANY_OPTION, change_network},
    {"erase", erase},
    {"point", set_point},
    {"tidy", tidy},
    {"clear", clear},
    {"undo", undo_change},
    {"redo", redo_change},
    {"side", refuse_side},
    {ANY_CHOICES, choose},
    {0},
};

const Activity sketch_activity = {
    .id = "sketch",
    .topic = TOPIC_SKETCH,
    .takes_lists = true,
    .overrides = {overrides, setup_overrides},
    .is_valid = is_valid,
    .prompt = prompt,
    .hints = hints,
    .prepare = prepare,
    .preview = forecast_job,
};
