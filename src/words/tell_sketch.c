/* What happens to a network that is being drawn. */
#include "core/notation.h"
#include "core/speech.h"
#include "words/narration.h"

enum { MOST_READ_BACK = 10 };

static ShortString point_called(const Narration *t, int point) {
    return dot_name(t->rules, (Point){point, 0}, t->pov);
}

static void tell_network(const Narration *t) {
    const uint8_t *terminals = t->rules->graph.terminals;
    say(t->text, "The network has %s. Its terminals are %s and %s.", board_measure(t->rules).chars,
        point_called(t, terminals[0]).chars, point_called(t, terminals[1]).chars);
    if (t->event->number)
        say(t->text, "To change those, tap a point, or type terminals and two names.");
}

static void tell_edges_added(const Narration *t) {
    int edges = t->event->number;
    int points = t->event->total;
    Move edge = t->event->move;
    ShortString name = move_name(t->rules, edge, t->pov);
    if (edges > 1)
        say(t->text, "Added %d edges.", edges);
    else
        say(t->text, is_twin(&t->rules->graph, edge) ? "Added %s again." : "Added %s.", name.chars);
    if (points > 0)
        say(t->text, points == 1 ? "%d point is new." : "%d points are new.", points);
    /* A listener cannot see how a list was read. */
    size_t from = t->text->length;
    if (edges > 1 && t->rules->places <= MOST_READ_BACK)
        speech_of(t->rules)->describe_area(t->rules, t->position, (Area){EVERY, EVERY}, t->pov,
                                           t->text);
    mark_aside(t->reply, from);
}

static void tell_points_added(const Narration *t) {
    say(t->text, "Added %d point%s.", t->event->number, plural(t->event->number));
}

static void tell_counts(const Narration *t) {
    say(t->text, "If the first line only counted the points and edges, type erase %s.",
        t->event->word.chars);
}

static void tell_erased(const Narration *t) {
    say(t->text, "Erased %s.", t->event->word.chars);
}

static void tell_point_placed(const Narration *t) {
    const GraphPoint *point = &t->rules->graph.points[t->event->number];
    no_caption(t);
    say(t->text,
        t->event->total ? "Added the point %s, %d across and %d down."
                        : "%s is at %d across and %d down.",
        point_called(t, t->event->number).chars, point->x, point->y);
}

const Narrator sketch_narrators[] = {
    {EVENT_NETWORK, .tell = tell_network},
    {EVENT_EDGES_ADDED, .tell = tell_edges_added},
    {EVENT_POINTS_ADDED, .tell = tell_points_added},
    {EVENT_MAY_BE_COUNTS, .tell = tell_counts},
    {EVENT_ERASED, .tell = tell_erased},
    {EVENT_POINT_PLACED, .tell = tell_point_placed},
    {0},
};
