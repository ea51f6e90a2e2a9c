/* The options that describe a network, and the gallery. */
#include "core/notation.h"
#include "core/options.h"
#include "core/unicode.h"
#include "graph/edit.h"
#include "switching/switching.h"

/* Each has the terminals s and t. Seeded games and puzzles depend on the order of the edges. */
static const struct {
    const char *id;
    const char *winner;
    const char *edges;
    const char *points;
} gallery[] = {
    {"bridge", "the starter", "s-a s-b a-b a-t b-t", "s/4/50 a/50/14 b/50/86 t/96/50"},
    {"wheel", "Red", "s-a s-b s-h a-h b-h a-t b-t h-t", "s/4/50 a/50/8 b/50/92 h/50/50 t/96/50"},
    {"cube", "Blue", "s-a s-b s-c a-d a-e b-d b-f c-e c-f d-t e-t f-t",
     "s/5/5 a/95/5 b/5/95 d/95/95 c/31/31 e/69/31 f/31/69 t/69/69"},
    {"twins", "Red", "s-a s-a s-b a-b a-c b-c b-t c-t c-t",
     "s/4/30 a/40/12 b/50/88 c/66/36 t/96/66"},
    {"web", "the starter",
     "s-a s-b s-c a-d a-e b-e b-f c-f c-g d-e e-f f-g d-h e-h e-i f-i f-j g-j h-t i-t j-t",
     "s/2/50 a/24/20 b/26/50 c/24/80 d/50/4 e/50/35 f/50/65 g/50/96 h/76/20 i/74/50 j/76/80 "
     "t/98/50"},
    {"utilities", "the starter", "s-a s-b s-c h-a h-b h-c t-a t-b t-c",
     "s/6/14 h/56/14 t/94/14 a/6/86 b/36/86 c/94/86"},
};

/* Until they are named: s and t, or else the first point and the last. */
static void choose_terminals(Graph *graph) {
    int ends[2] = {find_point(graph, "s"), find_point(graph, "t")};
    bool usual = ends[0] != NO_POINT && ends[1] != NO_POINT;
    graph->terminals[0] = (uint8_t)(usual ? ends[0] : 0);
    graph->terminals[1] =
        (uint8_t)(usual ? ends[1] : graph->point_count - (graph->point_count > 0));
}

static bool set_edges(Graph *graph, const char *list, Error *error) {
    *graph = (Graph){0};
    if (!*list)
        return fail(error, "List the edges, as in \"edges s-a a-t\".");
    bool added = same(list, "none") || graph_add_edges(graph, list, error);
    choose_terminals(graph);
    return added;
}

static bool set_points(Graph *graph, const char *list, Error *error) {
    bool had_terminals = graph->point_count > 1;
    bool set = graph_set_points(graph, list, error);
    if (!had_terminals)
        choose_terminals(graph);
    return set;
}

static bool take_from_gallery(Graph *graph, const char *id, Error *error) {
    ShortString known = {""};
    for (int i = 0; i < COUNT_OF(gallery); i++) {
        if (same(id, gallery[i].id))
            return set_edges(graph, gallery[i].edges, error) &&
                   set_points(graph, gallery[i].points, error);
        short_list_add(&known, gallery[i].id, i, COUNT_OF(gallery));
    }
    return fail(error, "The gallery has no network %s. Choose %s.", quoted(id).chars, known.chars);
}

static bool configure(Rules *rules, const char *option, const char *value, Error *error) {
    bool (*set)(Graph *, const char *, Error *) = same(option, "network")  ? take_from_gallery
                                                  : same(option, "edges")  ? set_edges
                                                  : same(option, "points") ? set_points
                                                                           : graph_set_terminals;
    if (!set(&rules->graph, value, error))
        return false;
    settle_network(rules);
    return true;
}

static bool check(const Rules *rules, Error *error) {
    return rules->graph.point_count > 1 || fail(error, "A network needs two points at least.");
}

/* Lists only the points that the edges do not imply: those with a position, or with no edge. */
static void write_points(const Graph *graph, WriteHeader *write, Text *text) {
    bool implied[MOST_POINTS] = {false};
    for (int end = 0; end < 2 * graph->edge_count; end++) {
        int point = graph->ends[end / 2][end % 2];
        implied[point] = !graph->points[point].placed;
    }
    int last = graph->point_count - 1;
    while (last >= 0 && implied[last])
        last--;
    for (int i = 0, written = 0; i <= last; i++) {
        const GraphPoint *point = &graph->points[i];
        if (!implied[i])
            write(text, "points",
                  point->placed ? short_printf("%s/%d/%d", point->name, point->x, point->y).chars
                                : point->name,
                  written++ == 0, i == last);
    }
}

static void write_settings(const Rules *rules, WriteHeader *write, Text *text) {
    const Graph *graph = &rules->graph;
    for (int end = 0; end < 2; end++)
        write(text, "terminals", graph->points[graph->terminals[end]].name, end == 0, end == 1);
    for (Move edge = 0; edge < rules->places; edge++)
        write(text, "edges", move_id(rules, 0, edge).chars, edge == 0, edge + 1 == rules->places);
    if (rules->places == 0)
        write(text, "edges", "none", true, true);
    write_points(graph, write, text);
}

static void offer_boards(const Rules *rules, bool editing, OfferBoard *offer, void *context) {
    bool own = true;
    for (int i = 0; i < COUNT_OF(gallery); i++) {
        Graph graph;
        Error unused;
        take_from_gallery(&graph, gallery[i].id, &unused);
        BoardChoice choice = {"Network", capitalized(short_printf("%s", gallery[i].id)),
                              short_printf("network %s", gallery[i].id),
                              .current = graph_equal(&graph, &rules->graph), .measured = true};
        if (editing)
            choice.label = short_printf("%s: %s wins", choice.label.chars, gallery[i].winner);
        own &= !choice.current;
        offer(context, choice);
    }
    const uint8_t *terminals = rules->graph.terminals;
    if (own && editing)
        offer(context,
              (BoardChoice){"Network",
                            {"Your own"},
                            short_printf("terminals %s-%s", rules->graph.points[terminals[0]].name,
                                         rules->graph.points[terminals[1]].name),
                            .current = true,
                            .measured = true});
}

const Boards switching_boards = {
    .options =
        (const OptionInfo[]){
            {"network", "NAME", "bridge, wheel, cube, twins, web (the default) or utilities"},
            {"edges", LIST_OF_WORDS, "a network of your own, such as \"s-a s-b a-b a-t b-t\""},
            {"points", LIST_OF_WORDS, "where to draw its points, such as \"s/0/50 t/100/50\""},
            {"terminals", LIST_OF_WORDS, "the two points that Red must join (default \"s t\")"},
            {0}},
    .configure = configure,
    .check = check,
    .write_settings = write_settings,
    .offer_boards = offer_boards,
    .is_drawn = true,
    .keeps_options_to_itself = true,
};
