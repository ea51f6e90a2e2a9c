/* Four-in-a-Row's solver against a plain one, and the work of valuing every move with the book. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "core/random.h"
#include "core/solver.h"
#include "four/values.h"
#include "four_plain.h"

/* Random moves, after which the side to move can neither win nor must lose at once. */
static Position random_opening(const Rules *rules, int discs, Random *random) {
    Rack rack = rack_of(rules->columns, rules->rows);
    for (;;) {
        Position position = position_start(rules, 0);
        for (int ply = 0; ply < discs && position.outcome == ONGOING; ply++) {
            Move moves[MAX_PLACES];
            uint32_t count = (uint32_t)legal_moves(rules, &position, moves);
            position_play(rules, &position, moves[random_below(random, count)]);
        }
        Bounds bounds = first_bounds(&rack, discs_of(&rack, &position));
        if (position.outcome == ONGOING && bounds.least < bounds.most)
            return position;
    }
}

/* Each search starts from a cleared table of 16 MB, and has no book. */
static void race(const char *work, int fewest_discs, int count, bool exactly) {
    enum { BITS = 19 };
    static _Alignas(sizeof(Bucket)) Bucket buckets[1 << BITS];
    Rules rules = rules_named("four-in-a-row", "");
    PlainSearch plain = {rack_of(7, 6), (uint64_t *)buckets, BITS + 2};
    Random random = {1};
    double ours = 0;
    double baseline = 0;
    for (int i = 0; i < count; i++) {
        Position position = random_opening(&rules, fewest_discs + i % 5, &random);
        Discs discs = discs_of(&plain.rack, &position);
        Search search;
        search_start(&search, plain.rack, (Table){memset(buckets, 0, sizeof buckets), BITS});
        double start = now();
        Bounds bounds = first_bounds(&plain.rack, discs);
        solve_outcome(&search, discs, &bounds);
        solve_scores(&search, &discs, exactly, &bounds);
        ours += now() - start;

        memset(buckets, 0, sizeof buckets);
        int most = exactly ? SCORE_LIMIT : 1;
        start = now();
        int score = plain_score(&plain, discs, -most, most);
        baseline += now() - start;
        require(score == (exactly ? bounds.least : (int)value_of_score(bounds.least) - DRAW),
                "the solvers disagree");
    }
    report(work, ours / count, baseline / count, times_as_fast(ours, baseline).chars);
}

void bench_four(void) {
    race("Four-in-a-Row: win, draw or loss after 8 to 12 moves", 8, 200, false);
    race("Four-in-a-Row: the exact score after 12 to 16 moves", 12, 200, true);
}

static int by_size(const void *one, const void *another) {
    return (*(const int *)one > *(const int *)another) -
           (*(const int *)one < *(const int *)another);
}

void bench_four_nodes(void) {
    enum { COUNT = 200 };
    Rules rules = rules_named("four-in-a-row", "");
    Random random = {1};
    puts("| Discs | Median nodes | 99th percentile | Most | With every distance |\n"
         "|---|---|---|---|---|");
    for (int discs = 4; discs <= 20; discs += discs < 12 ? 2 : 4) {
        int nodes[COUNT];
        int timed = 0;
        for (int i = 0; i < COUNT; i++) {
            Position position = random_opening(&rules, discs, &random);
            Cache cache = {0};
            Valuation valuation;
            Error error;
            require(value_position(&rules, &position, &cache, &valuation, &error), error.message);
            nodes[i] = (int)four_search(&rules, &position, &cache, &error)->nodes;
            cache_free(&cache);
            bool whole = true;
            for (Move move = 0; move < rules.places; move++)
                whole &= !is_legal(&rules, &position, move) || valuation.of[move].plies ||
                         value_of(valuation.of[move]) == DRAW;
            timed += whole;
        }
        qsort(nodes, COUNT, sizeof *nodes, by_size);
        printf("| %d | %d | %d | %d | %d%% |\n", discs, nodes[COUNT / 2],
               nodes[COUNT * 99 / 100 - 1], nodes[COUNT - 1], 100 * timed / COUNT);
    }
}
