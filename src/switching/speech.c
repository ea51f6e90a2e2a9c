/* A network in words. */
#include "core/speech.h"
#include "core/notation.h"
#include "switching/switching.h"

static const char *const states[] = {[RED] = "secured", [BLUE] = "cut", [NOBODY] = "open"};

static ShortString name_at(const Rules *rules, int point) {
    return dot_name(rules, (Point){point, 0}, (Perspective){0});
}

static ShortString terminal(const Rules *rules, int end) {
    return name_at(rules, rules->graph.terminals[end]);
}

static ShortString aim(const Rules *rules, Side side) {
    return short_printf(side == RED ? "%s to %s" : "cut %s from %s", terminal(rules, 0).chars,
                        terminal(rules, 1).chars);
}

static ShortString goal(const Rules *rules, Side side) {
    return short_printf(side == RED    ? "Join %s to %s with red edges."
                        : side == BLUE ? "Cut edges until no path joins %s to %s."
                                       : "Red joins %s to %s, and Blue cuts them apart.",
                        terminal(rules, 0).chars, terminal(rules, 1).chars);
}

static ShortString state(const Rules *rules, const Position *position, Move edge, Perspective pov) {
    (void)rules;
    (void)pov;
    return short_printf("%s", states[position->owner[edge]]);
}

static void describe_move(const Rules *rules, Side mover, Move edge, Perspective pov, Text *text) {
    say(text, "%s %s %s.", subject(rules, mover, pov), states[mover],
        move_name(rules, edge, pov).chars);
}

/* Lists one owner's edges: all of them, or the far ends of those at a point. */
static int list_edges(const Rules *rules, const Position *position, int point, Side owner,
                      Text *text) {
    int count = 0;
    for (Move edge = 0; edge < rules->places; edge++) {
        const uint8_t *ends = rules->graph.ends[edge];
        if (position->owner[edge] != owner ||
            (point != EVERY && ends[0] != point && ends[1] != point))
            continue;
        if (count++ == 0)
            say(text, "%s%s", capitalized(short_printf("%s", states[owner])).chars,
                point == EVERY ? ":" : " to");
        text_addf(text, "%s %s", count > 1 ? "," : "",
                  point == EVERY ? move_name(rules, edge, (Perspective){0}).chars
                                 : name_at(rules, ends[0] + ends[1] - point).chars);
    }
    text_add(text, count > 0 ? "." : "");
    return count;
}

static void list_lone_points(const Rules *rules, Text *text) {
    const Graph *graph = &rules->graph;
    int count = 0;
    for (int point = 0; point < graph->point_count; point++) {
        if (has_edge_at(graph, point) || memchr(graph->terminals, point, sizeof graph->terminals))
            continue;
        say(text, count++ == 0 ? "Not joined to anything: %s" : "and %s",
            name_at(rules, point).chars);
    }
    text_add(text, count > 0 ? "." : "");
}

static void describe_area(const Rules *rules, const Position *position, Area area, Perspective pov,
                          Text *text) {
    (void)pov;
    const uint8_t *terminals = rules->graph.terminals;
    int point = area.column;
    if (point == EVERY)
        say(text, "The terminals are %s and %s.", terminal(rules, 0).chars,
            terminal(rules, 1).chars);
    else
        say(text, point == terminals[0] || point == terminals[1] ? "%s, a terminal." : "%s.",
            name_at(rules, point).chars);
    int count = 0;
    for (Side owner = RED; owner <= NOBODY; owner++)
        count += list_edges(rules, position, point, owner, text);
    if (count == 0)
        say(text, "No edges.");
    if (point == EVERY)
        list_lone_points(rules, text);
}

static void describe_win(const Rules *rules, const Position *position, Perspective pov,
                         Text *text) {
    if (position->outcome == RED)
        say(text, "%s edges join %s to %s.", capitalized(possessive(rules, RED, pov)).chars,
            terminal(rules, 0).chars, terminal(rules, 1).chars);
    else
        say(text, "No way is left from %s to %s.", terminal(rules, 0).chars,
            terminal(rules, 1).chars);
}

static void describe_status(const Rules *rules, const Position *position, Perspective pov,
                            Text *text) {
    enum { MOST_LISTED = 6 };
    Move way[MAX_PLACES];
    Side side = pov.listener;
    int needed = switching_referee.find_route(rules, position, side, way);
    if (position->outcome == ONGOING)
        say(text, "%s %d more edge%s; %s needs %d.", subject_does(rules, side, pov, "need").chars,
            needed, plural(needed), side_name(rules, other_side(side)),
            switching_referee.find_route(rules, position, other_side(side), way));
    else if (needed == 0)
        describe_win(rules, position, pov, text);
    for (Side owner = RED; owner <= BLUE; owner++) {
        int count = count_owned(rules, position, owner);
        if (count > MOST_LISTED)
            say(text, "%d edges are %s.", count, states[owner]);
        else
            list_edges(rules, position, EVERY, owner, text);
    }
}

const Speech switching_speech = {
    .submit = "Play",
    .controls = "To take an edge, type its two points, as in s-a. To hear the edges at a point, "
                "type look and its name.",
    .pointing = "Tap an edge to take it.",
    .dragging = "Or drag from one of its points to the other, or tap one and then the other.",
    .keys = {{"Up, Down", "Go from point to point."},
             {"Left, Right", "Go round the edges of a point."},
             {"Enter", "Takes an edge. On a point and then another, it joins the two."},
             {"Shift+arrow", "In the editor, moves a point."},
             {"Delete", "In the editor, erases an edge or a point."}},
    .setup_title = "Draw a network",
    .piece = "edge",
    .verb = "take",
    .point = "point",
    .aim = aim,
    .goal = goal,
    .state = state,
    .describe_move = describe_move,
    .describe_area = describe_area,
    .describe_status = describe_status,
    .describe_win = describe_win,
    .unplayable = {"No path joins the terminals", "Add edges or change terminals."},
};
