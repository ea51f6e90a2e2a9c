/* Tunes the margins of Gomoku's search by SPSA: each pair of games is between two settings that lie
 * either side of the current one, which then moves toward the winner. It prints search.h's list. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "parallel.h"
#include "self_play.h"

#define NAME(name, value) #name,
static const char *const names[] = {TUNING(NAME)};

enum { SETTINGS = COUNT_OF(names), PAIRS_AT_ONCE = 16 };

typedef struct {
    Rules rules;
    Limits limits;
    int8_t weights[WEIGHT_COUNT];
    double settings[SETTINGS];
    uint64_t played;
    double gains[PAIRS_AT_ONCE][SETTINGS];
} Run;

/* 1 if the first of the searches wins, -1 if it loses, and 0 for a long game. */
static int play_game(const Run *run, Search searches[2], const History *opening, int starter) {
    Position position = position_before(&run->rules, opening, opening->count);
    search_forget(&searches[0], run->limits);
    search_forget(&searches[1], run->limits);
    for (int ply = 0; ply < LONGEST_GAME / 2; ply++) {
        int player = (starter + ply) % 2;
        Analysis analysis;
        analyze_position(&searches[player], &position, run->limits, 0, &analysis);
        /* A longer win may be an illusion, and to count it would reward careless pruning. */
        if (analysis.moves[0].score >= WON - 3)
            return player ? -1 : 1;
        position.owner[move_of(&searches[player].board, analysis.moves[0].cell)] =
            (uint8_t)position.to_move;
        position.to_move = other_side(position.to_move);
    }
    return 0;
}

static bool play_pair(void *context, int worker, uint64_t index, Cache *cache, Error *error) {
    (void)worker;
    Run *run = context;
    Search *searches = cache_block(cache, run->rules.game, 2 * sizeof *searches);
    if (!searches)
        return out_of_memory(error);
    Random random = {seed_for(run->played, index)};
    History opening;
    search_init(&searches[0], &run->rules, run->weights);
    search_init(&searches[1], &run->rules, run->weights);
    draw_opening(searches, (Limits){1000}, LOGIT / 2, &random, &opening);
    int tried[2][SETTINGS];
    double *gains = run->gains[index];
    for (int i = 0; i < SETTINGS; i++) {
        gains[i] = (8 + fabs(run->settings[i]) / 4) * (random_below(&random, 2) ? 1 : -1);
        tried[0][i] = (int)lrint(fmax(1, run->settings[i] + gains[i]));
        tried[1][i] = (int)lrint(fmax(1, run->settings[i] - gains[i]));
    }
    memcpy(&searches[0].tuning, tried[0], sizeof(Tuning));
    memcpy(&searches[1].tuning, tried[1], sizeof(Tuning));
    int lead = play_game(run, searches, &opening, 0) + play_game(run, searches, &opening, 1);
    for (int i = 0; i < SETTINGS; i++)
        gains[i] *= lead;
    return true;
}

static bool tune(Run *run, uint64_t pairs, Error *error) {
    int usual[SETTINGS];
    memcpy(usual, &usual_tuning, sizeof usual);
    for (int i = 0; i < SETTINGS; i++)
        run->settings[i] = usual[i];
    for (; run->played < pairs; run->played += PAIRS_AT_ONCE) {
        if (run_in_parallel(play_pair, run, PAIRS_AT_ONCE, count_cores(), NULL, error) >= 0)
            return false;
        double rate = 0.03 - 0.025 * (double)run->played / (double)pairs;
        for (int i = 0; i < SETTINGS; i++) {
            for (int pair = 0; pair < PAIRS_AT_ONCE; pair++)
                run->settings[i] = fmax(1, run->settings[i] + rate * run->gains[pair][i]);
            printf("X(%s, %.0f)%c", names[i], run->settings[i], i + 1 < SETTINGS ? ' ' : '\n');
        }
        fflush(stdout);
    }
    return true;
}

int main(int argc, char **argv) {
    static Run run;
    uint64_t pairs;
    FILE *file = argc == 4 ? fopen(argv[1], "rb") : NULL;
    if (!file || fread(run.weights, WEIGHT_COUNT, 1, file) != 1 || fclose(file) != 0 ||
        !read_number(argv[2], INT32_MAX, &pairs) ||
        !read_number(argv[3], INT32_MAX, &run.limits.nodes)) {
        fputs("Usage: tune WEIGHTS PAIRS NODES\n", stderr);
        return EXIT_USAGE;
    }
    run.rules = (Rules){.columns = 15, .rows = 15, .variant = {5}};
    rules_clear_start(&run.rules, 225);
    Error error;
    if (tune(&run, pairs, &error))
        return 0;
    fprintf(stderr, "tune: %s\n", error.message);
    return 1;
}
