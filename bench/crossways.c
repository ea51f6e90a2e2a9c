/* Hard, the solver and review. */
#include "literal/crossways.h"
#include "bench.h"
#include "core/player.h"
#include "core/random.h"
#include "crossways/players.h"
#include "crossways/solver.h"

enum { POSITIONS = 60 };

typedef struct {
    Rules rules;
    Position positions[POSITIONS];
    Cache cache;
    Error error;
    uint32_t weights[POSITIONS][MAX_PLACES];
    bool tied[POSITIONS][MAX_PLACES];
} Sample;

/* A game of a level against itself, cut off after `plies` moves. */
static Record game_of(const Rules *rules, int level, int plies, uint64_t seed) {
    Record record = record_empty(rules, RED);
    Cache cache = {0};
    Error error;
    Position position = record_position(&record, 0);
    while (record.history.count < plies && position.outcome == ONGOING) {
        Move move;
        require(choose_move(rules, &position, level, seed, &cache, &move, &error), error.message);
        record.history.moves[record.history.count++] = (uint16_t)move;
        position_play(rules, &position, move);
    }
    cache_free(&cache);
    return record;
}

/* Positions from all stages of games of Hard against itself. */
static Sample *sample_of_size(int size) {
    static Sample sample;
    sample.rules = rules_named("crossways", name_of("size %d", size).chars);
    Random random = {1};
    for (int i = 0; i < POSITIONS; i++) {
        Record record = game_of(&sample.rules, CROSSWAYS_HARD, MAX_PLACES, (uint64_t)i);
        sample.positions[i] =
            record_position(&record, (int)random_below(&random, (uint32_t)record.history.count));
    }
    return &sample;
}

static void hard(void *context) {
    Sample *sample = context;
    for (int i = 0; i < POSITIONS; i++)
        weigh_moves(&sample->rules, &sample->positions[i], CROSSWAYS_HARD, &sample->cache,
                    sample->weights[i], &sample->error);
}

static void literal_hard(void *context) {
    Sample *sample = context;
    for (int i = 0; i < POSITIONS; i++)
        literal_tied_moves(&sample->rules, &sample->positions[i], true, sample->tied[i]);
}

static void bench_hard(int size, const char *target) {
    Sample *sample = sample_of_size(size);
    double seconds = seconds_for(hard, sample) / POSITIONS;
    double baseline = seconds_for(literal_hard, sample) / POSITIONS;
    for (int i = 0; i < POSITIONS; i++)
        for (Move move = 0; move < sample->rules.places; move++)
            require(sample->weights[i][move] == sample->tied[i][move], "Hard's tied moves differ");
    report(name_of("Hard's tied moves, size %d", size).chars, seconds, baseline,
           times_as_fast(seconds, baseline).chars, target);
}

static void value_all(void *context) {
    Sample *sample = context;
    MoveValue values[MAX_PLACES];
    for (int i = 0; i < POSITIONS; i++)
        crossways_value_moves(&sample->rules, &sample->positions[i], &sample->cache, values,
                              &sample->error);
}

static void solve_once(void *context) {
    Sample *sample = context;
    for (int i = 0; i < POSITIONS; i++)
        standing_of(&sample->rules, &sample->positions[i],
                    other_side(sample->positions[i].to_move));
}

static void bench_values(int size) {
    Sample *sample = sample_of_size(size);
    double seconds = seconds_for(value_all, sample) / POSITIONS;
    double baseline = seconds_for(solve_once, sample) / POSITIONS;
    report(name_of("Value all moves, size %d", size).chars, seconds, baseline,
           times_as_long(seconds, baseline).chars, "at most 1.5");
}

static void solve_every_move(void *context) {
    const Record *record = context;
    Position position = record_position(record, 0);
    for (int ply = 0; ply < record->history.count; ply++) {
        for (Move move = 0; move < record->rules.places; move++) {
            if (position.owner[move] != NOBODY)
                continue;
            position.owner[move] = (uint8_t)position.to_move;
            standing_of(&record->rules, &position, other_side(position.to_move));
            position.owner[move] = NOBODY;
        }
        position_play(&record->rules, &position, record->history.moves[ply]);
    }
}

static void bench_review(void) {
    enum { PLIES = 600 };
    Rules rules = rules_named("crossways", "size 25");
    Record record = game_of(&rules, CROSSWAYS_EASY, PLIES, 1);
    require(record_position(&record, record.history.count).outcome == ONGOING,
            "the game is too short");
    Text text = {0};
    record_write(&record, &text);
    Cost cost =
        cost_of_program((const char *[]){"crisscross", "review", "-", "--json", NULL}, &text, 10);
    text_free(&text);
    double baseline = seconds_for(solve_every_move, &record);
    report("`review` of 600 moves, size 25", cost.seconds, baseline,
           name_of("%s, in %.1f MiB", times_as_fast(cost.seconds, baseline).chars, cost.mebibytes)
               .chars,
           "at least 500, under 16 MiB");
}

void bench_crossways(void) {
    bench_hard(5, "at least 3");
    bench_hard(25, "at least 150");
    bench_values(5);
    bench_values(12);
    bench_values(25);
    bench_review();
}
