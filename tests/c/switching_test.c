/* The switching game's values, ways and proofs, against minimax and against Crossways. */
#include "support.h"

#include "coach/demonstration.h"
#include "core/player.h"
#include "graph/layout.h"

enum { RED, BLUE, MOST_SMALL_EDGES = 12, SMALL_STATES = 531441 };

/* Whether the terminals are joined by Red's edges, or with `open` by the open ones too. */
static bool joined(const Rules *rules, const uint8_t *owner, bool open) {
    const Graph *graph = &rules->graph;
    unsigned reached = 1U << graph->terminals[0];
    for (unsigned before = 0; before != reached;) {
        before = reached;
        for (int edge = 0; edge < rules->places; edge++) {
            unsigned ends = 1U << graph->ends[edge][0] | 1U << graph->ends[edge][1];
            if (reached & ends && (owner[edge] == RED || (open && owner[edge] == NOBODY)))
                reached |= ends;
        }
    }
    return reached >> graph->terminals[1] & 1;
}

static uint8_t winners[2][SMALL_STATES]; /* one more than the side */

static void forget_winners(const Rules *rules) {
    size_t states = 1;
    for (int edge = 0; edge < rules->places; edge++)
        states *= 3;
    memset(winners[0], 0, states);
    memset(winners[1], 0, states);
}

static Side minimax_winner(const Rules *rules, uint8_t *owner, Side mover) {
    int state = 0;
    for (int edge = 0; edge < rules->places; edge++)
        state = 3 * state + owner[edge];
    uint8_t *known = &winners[mover][state];
    if (*known)
        return *known - 1;
    if (joined(rules, owner, false) || !joined(rules, owner, true))
        return joined(rules, owner, false) ? RED : BLUE;
    Side winner = other_side(mover);
    for (int edge = 0; edge < rules->places && winner != mover; edge++) {
        if (owner[edge] != NOBODY)
            continue;
        owner[edge] = (uint8_t)mover;
        winner = minimax_winner(rules, owner, other_side(mover));
        owner[edge] = NOBODY;
    }
    *known = (uint8_t)(winner + 1);
    return winner;
}

static void check_values(const Rules *rules, const Position *position) {
    Valuation valuation = valuation_of(rules, position);
    for (Move edge = 0; edge < rules->places; edge++) {
        if (!is_legal(rules, position, edge))
            continue;
        Position next = *position;
        position_play(rules, &next, edge);
        Side winner = minimax_winner(rules, next.owner, next.to_move);
        assert_int_equal(value_of(valuation.of[edge]), value_of_outcome(winner, position->to_move));
    }
}

static Rules network_of(const char *edges) {
    Rules rules = rules_for("switching", "");
    assert_true(rules_set(&rules, "edges", *edges ? edges : "none", &error));
    assert_true(rules_change(&rules, "points 0 1 terminals 0 1", &error));
    return rules;
}

/* Each pair of points has fewer than `kinds` edges. Returns how many networks can be played. */
static int check_every_network(int points, int kinds) {
    int count = 1;
    int playable = 0;
    for (int pair = 0; pair < points * (points - 1) / 2; pair++)
        count *= kinds;
    for (int code = 0; code < count; code++) {
        Text edges = {0};
        for (int one = 0, rest = code; one < points; one++)
            for (int another = 0; another < one; another++, rest /= kinds)
                for (int copy = 0; copy < rest % kinds; copy++)
                    say(&edges, "%d-%d", one, another);
        Rules rules = network_of(text_chars(&edges));
        text_free(&edges);
        forget_winners(&rules);
        for (Side first = 0; first < 2; first++) {
            Position start = position_start(&rules, first);
            assert_int_equal(start.outcome, joined(&rules, start.owner, true) ? ONGOING : BLUE);
            if (start.outcome == ONGOING)
                check_values(&rules, &start);
            playable += first && start.outcome == ONGOING;
        }
    }
    return playable;
}

TEST(values_agree_with_minimax_on_every_small_network) {
    assert_true(check_every_network(3, 5) > 100);
    assert_true(check_every_network(4, 3) > 600);
    assert_true(check_every_network(5, 2) > 800);
}

static Rules random_network(int points, int edge_count, Random *random) {
    for (;;) {
        Text edges = {0};
        for (int edge = 0; edge < edge_count; edge++) {
            uint32_t one = random_below(random, (uint32_t)points);
            uint32_t apart = 1 + random_below(random, (uint32_t)points - 1);
            say(&edges, "%u-%u", one, (one + apart) % (uint32_t)points);
        }
        Rules rules = network_of(text_chars(&edges));
        text_free(&edges);
        if (!rules.unplayable)
            return rules;
    }
}

/* The fewest open edges that win for a side, by trying every set of them. */
static int fewest_to_win(const Rules *rules, const Position *position, Side side) {
    int fewest = MOST_SMALL_EDGES;
    unsigned open = 0;
    for (int edge = 0; edge < rules->places; edge++)
        open |= (unsigned)(position->owner[edge] == NOBODY) << edge;
    for (unsigned set = open; set; set = (set - 1) & open) {
        uint8_t owner[MOST_SMALL_EDGES];
        if (__builtin_popcount(set) >= fewest)
            continue;
        for (int edge = 0; edge < rules->places; edge++)
            owner[edge] = set >> edge & 1 ? (uint8_t)side : position->owner[edge];
        if (joined(rules, owner, side == BLUE) == (side == RED))
            fewest = __builtin_popcount(set);
    }
    return fewest;
}

static void check_ways(const Rules *rules, const Position *position, Side side) {
    Move way[MAX_PLACES];
    Position taken = *position;
    int threats = 0;
    int length = referee_of(rules)->find_route(rules, position, side, way);
    assert_int_equal(length, fewest_to_win(rules, position, side));
    for (int i = 0; i < length; i++)
        taken.owner[way[i]] = (uint8_t)side;
    assert_true(referee_of(rules)->has_won(rules, &taken, side, NULL));
    for (Move edge = 0; edge < rules->places; edge++) {
        taken = *position;
        taken.owner[edge] = (uint8_t)side;
        threats += position->owner[edge] == NOBODY &&
                   joined(rules, taken.owner, side == BLUE) == (side == RED);
    }
    assert_int_equal(referee_of(rules)->find_threats(rules, position, side, NULL), threats);
}

static void check_levels(const Rules *rules, const Position *position) {
    Valuation valuation = valuation_of(rules, position);
    bool can_win = referee_of(rules)->find_threats(rules, position, position->to_move, NULL);
    for (int level = 0; level < players_of(rules)->level_count; level++) {
        Move move;
        Position next = *position;
        assert_true(choose_move(rules, position, level, 1, &cache, &move, &error));
        assert_true(is_legal(rules, position, move));
        position_play(rules, &next, move);
        assert_true(level == 0 || !can_win || next.outcome == position->to_move);
        assert_true(level < players_of(rules)->best_level ||
                    value_of(valuation.of[move]) == value_of(valuation.position));
    }
}

TEST(random_games_agree_with_minimax_and_with_trying_every_way) {
    Random random = {1};
    for (int game = 0; game < 240; game++) {
        Rules rules = random_network(5 + game % 4, 8 + game % 5, &random);
        forget_winners(&rules);
        for (Position position = position_start(&rules, game / 4 % 2); position.outcome == ONGOING;
             position_play(&rules, &position, random_move(&rules, &position, &random))) {
            check_values(&rules, &position);
            check_ways(&rules, &position, RED);
            check_ways(&rules, &position, BLUE);
            check_levels(&rules, &position);
        }
    }
}

/* Red's grid, with each goal edge as one point. Its edges are in the order of the crossings. */
static Rules network_of_grid(const Rules *grid) {
    Text edges = {0};
    for (Move line = 0; line < grid->places; line++) {
        Point ends[2];
        notation_of(grid)->points_of(grid, RED, line, ends);
        say(&edges, "%s-%s", ends[0].row == 0 ? "0" : point_id(ends[0]).chars,
            ends[1].row == grid->rows ? "1" : point_id(ends[1]).chars);
    }
    Rules rules = network_of(text_chars(&edges));
    text_free(&edges);
    return rules;
}

TEST(values_agree_with_crossways_on_its_own_grids) {
    const char *sizes[] = {"2", "3", "4", "5", "5", "5", "6x5", "4x5", "9", "14"};
    Random random = {2};
    for (int game = 0; game < 2 * COUNT_OF(sizes); game++) {
        Rules grid = rules_for("crossways", short_printf("size %s", sizes[game / 2]).chars);
        Rules network = network_of_grid(&grid);
        Position position = position_start(&grid, game % 2);
        while (position.outcome == ONGOING) {
            Valuation expected = valuation_of(&grid, &position);
            Valuation valued = valuation_of(&network, &position);
            for (Move line = 0; line < grid.places; line++)
                if (position.owner[line] == NOBODY)
                    assert_int_equal(value_of(valued.of[line]), value_of(expected.of[line]));
            /* Perfect keeps the game close, so that there are both kinds of move. */
            Move move = random_move(&grid, &position, &random);
            if (random_below(&random, 4))
                assert_true(choose_move(&network, &position, level_named(&network, "perfect"), 3,
                                        &cache, &move, &error));
            Position twin = position;
            position_play(&grid, &position, move);
            position_play(&network, &twin, move);
            assert_int_equal(twin.outcome, position.outcome);
        }
    }
}

static Move any_marked(const Rules *rules, const void *marks, Random *random) {
    Move place;
    do
        place = (Move)random_below(random, (uint32_t)rules->places);
    while (!((const uint8_t *)marks)[place]);
    return place;
}

/* Whatever the loser tries and whichever mend is chosen, the winner wins. Returns the proof. */
static Proof play_out_proof(const Rules *rules, const Position *position, Random *random) {
    Demonstration shown;
    Valuation valuation = valuation_of(rules, position);
    assert_true(demonstrate(rules, position, &cache, &shown, &error));
    Proof proof = shown.proof;
    assert_int_equal(proof.side, outcome_of_value(value_of(valuation.position), position->to_move));
    while (shown.position.outcome == ONGOING) {
        assert_true(count_in_tree(rules, &shown, 1) + count_in_tree(rules, &shown, 2) > 0);
        demonstrate_cut(rules, &shown, any_marked(rules, shown.proof.tree, random));
        assert_false(referee_of(rules)->has_won(rules, &shown.position, 1 - proof.side, NULL));
        assert_true(proof.forests || (shown.awaits_mend && shown.loose_count > 0));
        if (shown.awaits_mend)
            demonstrate_mend(rules, &shown, any_marked(rules, shown.mends, random));
        assert_true(shown.position.outcome != ONGOING ||
                    value_of(valuation_of(rules, &shown.position).position) == LOSS);
    }
    assert_int_equal(shown.position.outcome, proof.side);
    return proof;
}

TEST(proofs_can_be_played_out_against_any_defence) {
    Random random = {3};
    int by_forests = 0;
    for (int game = 0; game < 300; game++) {
        int points = 4 + game % 13;
        Rules rules = game % 10 ? random_network(points, points + game % (2 * points), &random)
                                : rules_for("crossways", game % 20 ? "size 4" : "size 6x5");
        Record record = random_record(&rules, game % 3, &random);
        Position position = record_position(&record, record.history.count);
        if (position.outcome == ONGOING)
            by_forests += play_out_proof(&rules, &position, &random).forests;
    }
    assert_in_range(by_forests, 30, 200);
}

TEST(the_gallery_has_each_outcome) {
    const struct {
        const char *name;
        Value red_first;
        Value blue_first;
    } gallery[] = {{"bridge", WIN, WIN}, {"wheel", WIN, LOSS}, {"cube", LOSS, WIN},
                   {"twins", WIN, LOSS}, {"web", WIN, WIN},    {"utilities", WIN, WIN}};
    for (int i = 0; i < COUNT_OF(gallery); i++) {
        Rules rules = rules_for("switching", short_printf("network %s", gallery[i].name).chars);
        Position starts[] = {position_start(&rules, RED), position_start(&rules, BLUE)};
        assert_int_equal(value_of(valuation_of(&rules, &starts[RED]).position),
                         gallery[i].red_first);
        assert_int_equal(value_of(valuation_of(&rules, &starts[BLUE]).position),
                         gallery[i].blue_first);
    }
}

TEST(a_layout_keeps_points_apart_and_leaves_placed_ones) {
    Random random = {4};
    const int sizes[][2] = {{2, 1}, {4, 5}, {9, 8}, {12, 24}, {30, 60}, {200, 1200}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Graph graph = random_network(sizes[i][0], sizes[i][1], &random).graph;
        graph_lay_out(&graph);
        Graph before = graph;
        graph.points[0].placed = false;
        graph_lay_out(&graph);
        assert_memory_equal(graph.points + 1, before.points + 1,
                            sizeof graph.points - sizeof(GraphPoint));
        for (const GraphPoint *one = graph.points; one < graph.points + graph.point_count; one++) {
            assert_true(one->placed && one->x <= GRAPH_SPAN && one->y <= GRAPH_SPAN);
            /* The page gives a point a width of 30 over the root of their number, or less. */
            for (const GraphPoint *other = graph.points; other < one; other++)
                assert_true(((one->x - other->x) * (one->x - other->x) +
                             (one->y - other->y) * (one->y - other->y)) *
                                (graph.point_count < 9 ? 9 : graph.point_count) >=
                            30 * 30);
        }
    }
}

MAIN(RUN(values_agree_with_minimax_on_every_small_network),
     RUN(random_games_agree_with_minimax_and_with_trying_every_way),
     RUN(values_agree_with_crossways_on_its_own_grids),
     RUN(proofs_can_be_played_out_against_any_defence), RUN(the_gallery_has_each_outcome),
     RUN(a_layout_keeps_points_apart_and_leaves_placed_ones))
