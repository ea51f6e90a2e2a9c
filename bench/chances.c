/* A review's playouts: what they cost on a large board, and what their advice is worth. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "bench.h"
#include "coach/review.h"
#include "core/player.h"
#include "core/random.h"
#include "crossways/crossways.h"

enum { LOSER = 1, TIMED_GAMES = 5, ENOUGH_POINTS = 20 };

typedef struct {
    Rules rules;
    Cache cache;
    Random seeds;
} Table;

static Table table_of_size(int size) {
    return (Table){.rules = rules_named("crossways", short_printf("size %d", size).chars)};
}

/* Hard plays side 0, and `level` the other. Adds the moves to `history`. */
static Outcome play_on(Table *table, Position position, int level, History *history) {
    uint64_t seed = random_below(&table->seeds, UINT32_MAX);
    while (position.outcome == ONGOING) {
        Move move;
        Error error;
        require(choose_move(&table->rules, &position,
                            position.to_move == LOSER ? level : CROSSWAYS_HARD, seed, &table->cache,
                            &move, &error),
                error.message);
        history->moves[history->count++] = (uint16_t)move;
        position_play(&table->rules, &position, move);
    }
    return position.outcome;
}

static History lost_game(Table *table, int level) {
    History history;
    do
        history = (History){0};
    while (play_on(table, position_start(&table->rules, 0), level, &history) == LOSER);
    return history;
}

static const Review *advise(Table *table, const History *history) {
    static Review review;
    Error error;
    require(review_game(&table->rules, history, 0, USUAL_WORK, &table->cache, &review, &error),
            error.message);
    return &review;
}

typedef struct {
    double mean;
    double worst;
} Seconds;

/* Processor time, since each game is timed only once. */
static Seconds time_advice(int size, int level) {
    Table table = table_of_size(size);
    Seconds seconds = {0};
    for (int game = 0; game < TIMED_GAMES; game++) {
        History history = lost_game(&table, level);
        clock_t start = clock();
        advise(&table, &history);
        double taken = (double)(clock() - start) / CLOCKS_PER_SEC;
        seconds.mean += taken / TIMED_GAMES;
        seconds.worst = fmax(seconds.worst, taken);
    }
    cache_free(&table.cache);
    return seconds;
}

void bench_chances_cost(void) {
    const int levels[] = {CROSSWAYS_MEDIUM, CROSSWAYS_HARD, CROSSWAYS_EASY};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        double baseline = time_advice(5, levels[i]).mean;
        Seconds large = time_advice(25, levels[i]);
        report(
            short_printf("Review with chances, for %s, size 25", crossways_levels[levels[i]].title)
                .chars,
            large.mean, baseline,
            short_printf("%s, and %.2f at worst", times_as_long(large.mean, baseline).chars,
                         large.worst / baseline)
                .chars);
    }
}

static double percent_won(Table *table, Position position, Move move, int playouts) {
    position_play(&table->rules, &position, move);
    int wins = 0;
    for (int i = 0; i < playouts; i++)
        wins += play_on(table, position, CROSSWAYS_HARD, &(History){0}) == LOSER;
    return 100.0 * wins / playouts;
}

static void report_worth(int size, int games, int playouts) {
    Table table = table_of_size(size);
    int advised = 0;
    int pieces = 0;
    int sound = 0;
    double shown = 0;
    double gained = 0;
    for (int game = 0; game < games; game++) {
        table.seeds = (Random){seed_for(1, (uint64_t)game)};
        History history = lost_game(&table, CROSSWAYS_MEDIUM);
        const Review *review = advise(&table, &history);
        bool blamed = false;
        for (int ply = 0; ply < history.count; ply++) {
            blamed |= mover_after(&history, ply) == LOSER && is_mistake(review, ply);
            if (verdict_at(review, ply) != COSTLY)
                continue;
            Position position = position_after(&table.rules, &history, ply);
            double gain = percent_won(&table, position, review->better[ply].move, playouts);
            gain -= percent_won(&table, position, history.moves[ply], playouts);
            pieces++;
            sound += gain >= ENOUGH_POINTS;
            shown += review->better_chance[ply] - chance_after(review, ply + 1, LOSER);
            gained += gain;
        }
        advised += blamed;
    }
    printf("| %d | %d of %d | %d | ", size, advised, games, pieces);
    if (pieces > 0)
        printf("%.1f | %.1f | %.1f%% |\n", shown / pieces, gained / pieces, 100.0 * sound / pieces);
    else
        puts("| | |");
    cache_free(&table.cache);
}

void bench_chances_worth(void) {
    puts("| Size | Games with advice | Costly moves | Gain shown | Fresh gain | 20 points or more "
         "|\n"
         "|---|---|---|---|---|---|");
    report_worth(5, 100, 1000);
    report_worth(9, 20, 200);
    report_worth(25, 10, 100);
}
