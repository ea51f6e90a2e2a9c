/* No edge of a small network is drawn through a point. */
#include "support.h"

#include "graph/curves.h"
#include "graph/layout.h"

/* The least gap between a secured edge and a disc or a ring, as the page draws them, in its units.
 */
static double narrowest_gap(const Graph *graph) {
    enum { SAMPLES = 100 };
    Coordinates at[MOST_POINTS];
    double narrowest = INFINITY;
    copy_positions(graph, at);
    for (int edge = 0; edge < graph->edge_count; edge++) {
        const uint8_t *ends = graph->ends[edge];
        Coordinates a = at[ends[0]];
        Coordinates b = at[ends[1]];
        double pull = edge_bow(graph, edge) / distance(a, b);
        Coordinates control = {(a.x + b.x) / 2 + pull * (b.y - a.y),
                               (a.y + b.y) / 2 - pull * (b.x - a.x)};
        for (int i = 0; i <= SAMPLES; i++) {
            double t = 1.0 * i / SAMPLES;
            Coordinates on = {(1 - t) * (1 - t) * a.x + 2 * t * (1 - t) * control.x + t * t * b.x,
                              (1 - t) * (1 - t) * a.y + 2 * t * (1 - t) * control.y + t * t * b.y};
            for (int point = 0; point < graph->point_count; point++) {
                double radius = memchr(graph->terminals, point, 2) ? 0.62 : 0.44;
                double gap = distance(on, at[point]) * frame_width(graph) / 100 - radius - 0.13;
                if (!memchr(ends, point, 2) && gap < narrowest)
                    narrowest = gap;
            }
        }
    }
    return narrowest;
}

static void assert_clear(const char *edges, const char *points) {
    Rules rules = rules_for("switching", "");
    assert_true(rules_set(&rules, "edges", edges, &error));
    assert_true(!*points || rules_set(&rules, "points", points, &error));
    graph_lay_out(&rules.graph);
    assert_string_equal(narrowest_gap(&rules.graph) < 0 ? edges : "clear", "clear");
}

TEST(the_petersen_graph_and_the_complete_graphs_are_clear) {
    Text edges = {0};
    assert_clear("0-1 0-4 0-5 1-2 1-6 2-3 2-7 3-4 3-8 4-9 5-7 5-8 6-8 6-9 7-9", "");
    for (int point = 1; point < 9; point++) {
        for (int other = 0; other < point; other++)
            say(&edges, "%d-%d", other, point);
        assert_clear(edges.chars, "");
    }
    text_free(&edges);
}

TEST(random_networks_of_up_to_12_points_and_24_edges_are_clear) {
    Random random = {22};
    for (int network = 0; network < 150; network++) {
        uint32_t points = 4 + random_below(&random, 9);
        Text edges = {0};
        for (uint32_t left = points + random_below(&random, points + 1); left > 0; left--) {
            uint32_t one = random_below(&random, points);
            uint32_t apart = 1 + random_below(&random, points - 1);
            say(&edges, "%u-%u", one, (one + apart) % points);
        }
        assert_clear(edges.chars, "");
        text_free(&edges);
    }
}

TEST(an_edge_bends_round_a_point_that_was_placed_in_its_way) {
    assert_clear("s-a a-t s-t", "s/0/50 a/50/50 t/100/50");
    assert_clear("s-a a-b b-t s-t s-b a-t s-t", "s/0/0 a/33/0 b/66/0 t/100/0");
}

TEST(the_gallerys_single_edges_are_straight) {
    for (const char *rest = "bridge wheel cube web utilities"; *rest;) {
        Rules rules =
            rules_for("switching", short_printf("network %s", next_word(&rest).chars).chars);
        for (int edge = 0; edge < rules.places; edge++)
            assert_int_equal(edge_bow(&rules.graph, edge), 0);
    }
}

MAIN(RUN(the_petersen_graph_and_the_complete_graphs_are_clear),
     RUN(random_networks_of_up_to_12_points_and_24_edges_are_clear),
     RUN(an_edge_bends_round_a_point_that_was_placed_in_its_way),
     RUN(the_gallerys_single_edges_are_straight))
