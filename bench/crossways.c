/* Hard, the solver and review. */
#include "literal/crossways.h"
#include "bench.h"
#include "coach/review.h"
#include "core/player.h"
#include "core/random.h"
#include "crossways/crossways.h"

enum { POSITIONS = 60 };

typedef struct {
    Rules rules;
    Position positions[POSITIONS];
    Cache cache;
    Error error;
    uint32_t weights[POSITIONS][MAX_PLACES];
    bool tied[POSITIONS][MAX_PLACES];
} Sample;

/* A game of a level against itself. */
static Record game_of(const Rules *rules, int level, uint64_t seed) {
    Record record = record_empty(rules, RED);
    Cache cache = {0};
    Error error;
    Position position = record_position(&record, 0);
    while (position.outcome == ONGOING) {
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
    sample.rules = rules_named("crossways", short_printf("size %d", size).chars);
    Random random = {1};
    for (int i = 0; i < POSITIONS; i++) {
        Record record = game_of(&sample.rules, CROSSWAYS_HARD, (uint64_t)i);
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

static void bench_hard(int size) {
    Sample *sample = sample_of_size(size);
    double seconds = seconds_for(hard, sample) / POSITIONS;
    double baseline = seconds_for(literal_hard, sample) / POSITIONS;
    for (int i = 0; i < POSITIONS; i++)
        for (Move move = 0; move < sample->rules.places; move++)
            require(sample->weights[i][move] == sample->tied[i][move], "Hard's tied moves differ");
    report(short_printf("Hard's tied moves, size %d", size).chars, seconds, baseline,
           times_as_fast(seconds, baseline).chars);
}

static void value_all(void *context) {
    Sample *sample = context;
    Evaluation values[MAX_PLACES];
    for (int i = 0; i < POSITIONS; i++)
        crossways_value_moves(&sample->rules, &sample->positions[i], (Limits){0}, &sample->cache,
                              values, &sample->error);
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
    report(short_printf("Value all moves, size %d", size).chars, seconds, baseline,
           times_as_long(seconds, baseline).chars);
}

enum { REVIEWED_GAMES = 10 };

typedef struct {
    Record records[REVIEWED_GAMES];
    Review reviews[REVIEWED_GAMES];
    uint8_t outlooks[REVIEWED_GAMES][MAX_PLACES + 1];
} Reviewed;

static void review_all(void *context) {
    Reviewed *games = context;
    Cache cache = {0};
    Error error;
    for (int i = 0; i < REVIEWED_GAMES; i++)
        require(review_game(&games->records[i].rules, &games->records[i].history, 0, 0, &cache,
                            &games->reviews[i], &error),
                error.message);
    cache_free(&cache);
}

/* This finds who was winning, and so the slips, but not the better moves that a review gives. */
static void solve_each_position(void *context) {
    Reviewed *games = context;
    for (int i = 0; i < REVIEWED_GAMES; i++) {
        const Record *record = &games->records[i];
        Position position = record_position(record, 0);
        for (int ply = 0; ply < record->history.count; ply++) {
            Side waiting = other_side(position.to_move);
            bool holds = standing_of(&record->rules, &position, waiting) == WINS_EITHER_WAY;
            games->outlooks[i][ply] = (uint8_t)(holds ? waiting : position.to_move);
            position_play(&record->rules, &position, record->history.moves[ply]);
        }
        games->outlooks[i][record->history.count] = (uint8_t)position.outcome;
    }
}

static void bench_review(int size) {
    static Reviewed games;
    Rules rules = rules_named("crossways", short_printf("size %d", size).chars);
    for (int i = 0; i < REVIEWED_GAMES; i++)
        games.records[i] = game_of(&rules, CROSSWAYS_HARD, (uint64_t)i);
    double seconds = seconds_for(review_all, &games) / REVIEWED_GAMES;
    double baseline = seconds_for(solve_each_position, &games) / REVIEWED_GAMES;
    for (int i = 0; i < REVIEWED_GAMES; i++)
        for (int ply = 0; ply <= games.records[i].history.count; ply++)
            require(outlook_after(&games.reviews[i], ply) == games.outlooks[i][ply],
                    "the reviews differ");
    report(short_printf("Review a game, size %d", size).chars, seconds, baseline,
           times_as_long(seconds, baseline).chars);
}

void bench_crossways(void) {
    bench_hard(5);
    bench_hard(25);
    bench_values(5);
    bench_values(12);
    bench_values(25);
    bench_review(5);
    bench_review(25);
}
