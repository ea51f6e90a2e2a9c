/* Valuing every edge of a network at the size limit, against deciding only who wins it. */
#include "switching/switching.h"
#include "bench.h"
#include "core/random.h"
#include "core/solver.h"
#include "network/network.h"

typedef struct {
    Rules rules;
    Position position;
    Valuation valuation;
    Standing standing;
} Sample;

static void value_all(void *context) {
    Sample *sample = context;
    Cache cache = {0};
    Error error;
    require(value_position(&sample->rules, &sample->position, &cache, &sample->valuation, &error),
            error.message);
}

static void solve_once(void *context) {
    Sample *sample = context;
    Network network;
    switching_network(&sample->rules, &sample->position, &network);
    sample->standing = network_standing(&network);
}

/* Clusters of points in a row, each tied to the next, and the last by as few edges as leave the
 * result to whoever starts. Only then does each edge need a value of its own. */
static Rules close_network(int clusters) {
    Rules rules = rules_named("switching", "");
    Random random = {1};
    Text edges = {0};
    Error error;
    int size = MOST_POINTS / clusters;
    int count = 0;
    for (int cluster = 1; cluster < clusters; cluster++)
        for (int tie = cluster + 1 < clusters ? 2 : 1; tie > 0; tie--, count++)
            say(&edges, "p%d-p%d", cluster * size - tie, cluster * size);
    for (; count < MOST_EDGES; count++) {
        int first = count % clusters * size;
        int one = count / clusters % size;
        int apart = 1 + (int)random_below(&random, (uint32_t)size - 1);
        say(&edges, "p%d-p%d", first + one, first + (one + apart) % size);
    }
    require(rules_set(&rules, "edges", text_chars(&edges), &error), error.message);
    text_free(&edges);
    return rules;
}

void bench_switching(void) {
    static Sample sample;
    sample.rules = close_network(10);
    require(sample.rules.graph.point_count == MOST_POINTS, "the network is not at the limit");
    for (Side first = RED; first <= BLUE; first++) {
        sample.position = position_start(&sample.rules, first);
        double seconds = seconds_for(value_all, &sample);
        double baseline = seconds_for(solve_once, &sample);
        require(sample.standing == MOVER_WINS && value_of(sample.valuation.position) == WIN,
                "the network is not won by whoever starts");
        report(short_printf("Value 1,200 edges of a network, for %s", first ? "Blue" : "Red").chars,
               seconds, baseline, times_as_long(seconds, baseline).chars);
    }
}
