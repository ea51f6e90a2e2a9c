/* Ranking a position's moves: how near their chances are to fresh games, and what it costs. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "bench.h"
#include "coach/ranking.h"
#include "core/player.h"
#include "core/random.h"
#include "crossways/crossways.h"

enum { POSITIONS = 12, FRESH_GAMES = 1000, CHECKED_SIZE = 5 };

typedef struct {
    Rules rules;
    Cache cache;
} Table;

/* Hard plays both sides, and returns how many moves it made. */
static int play_on(Table *table, Position *position, uint64_t seed, int most) {
    int plies = 0;
    for (; plies < most && position->outcome == ONGOING; plies++) {
        Move move;
        Error error;
        require(choose_move(&table->rules, position, CROSSWAYS_HARD, seed, &table->cache, &move,
                            &error),
                error.message);
        position_play(&table->rules, position, move);
    }
    return plies;
}

/* Each is from a game of its own, and further into it than the one before. */
static Position sample(Table *table, int index) {
    Position position = position_start(&table->rules, 0);
    Position end = position;
    int length = play_on(table, &end, (uint64_t)index, MAX_PLACES);
    play_on(table, &position, (uint64_t)index, length * index / POSITIONS);
    return position;
}

/* Returns the processor time that it took. */
static double rank(Table *table, const Position *position, Ranking *ranking) {
    Valuation valuation;
    Error error;
    clock_t start = clock();
    require(value_position(&table->rules, position, &table->cache, &valuation, &error) &&
                rank_moves(&table->rules, position, &valuation, USUAL_WORK, &table->cache, ranking,
                           &error),
            error.message);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double fresh_percent(Table *table, const Position *position, Move move) {
    int wins = 0;
    for (uint64_t game = 0; game < FRESH_GAMES; game++) {
        Position next = *position;
        position_play(&table->rules, &next, move);
        play_on(table, &next, seed_for((uint64_t)move, game), MAX_PLACES);
        wins += next.outcome == position->to_move;
    }
    return 100.0 * wins / FRESH_GAMES;
}

static Table table_of_size(int size) {
    return (Table){.rules = rules_named("crossways", short_printf("size %d", size).chars)};
}

static void report_nearness(void) {
    Table table = table_of_size(CHECKED_SIZE);
    double off[2] = {0}; /* of all moves, and of the leaders */
    int moves[2] = {0};
    for (int index = 0; index < POSITIONS; index++) {
        Position position = sample(&table, index);
        Ranking ranking = {0};
        rank(&table, &position, &ranking);
        for (int i = 0; i < ranking.count; i++) {
            Move move = ranking.moves[i];
            require(ranking.percent[move] != NO_CHANCE, "Every move has a chance at size 5.");
            double gap = fabs(ranking.percent[move] - fresh_percent(&table, &position, move));
            for (int group = 0; group <= (i < ranking.leaders); group++) {
                off[group] += gap;
                moves[group]++;
            }
        }
    }
    printf("At size %d, %d chances are %.1f points from fresh games on average, and the %d "
           "leaders' %.1f.\n",
           CHECKED_SIZE, moves[0], off[0] / moves[0], moves[1], off[1] / moves[1]);
    cache_free(&table.cache);
}

void bench_ranking(void) {
    const int sizes[] = {5, 7, 9, 13, 25};
    double baseline = 0;
    puts("| Size | Positions with chances | Mean time | Against size 5 | The slowest against it |\n"
         "|---|---|---|---|---|");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Table table = table_of_size(sizes[i]);
        double mean = 0;
        double worst = 0;
        int numbered = 0;
        for (int index = 0; index < POSITIONS; index++) {
            Position position = sample(&table, index);
            Ranking ranking = {0};
            double seconds = rank(&table, &position, &ranking);
            mean += seconds / POSITIONS;
            worst = fmax(worst, seconds);
            numbered += ranking.percent[ranking.moves[0]] != NO_CHANCE;
        }
        baseline = i == 0 ? mean : baseline;
        printf("| %d | %d of %d | %.0f ms | %.1f | %.1f |\n", sizes[i], numbered, POSITIONS,
               1000 * mean, mean / baseline, worst / baseline);
        cache_free(&table.cache);
    }
    puts("");
    report_nearness();
}
