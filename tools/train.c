/* Makes Gomoku's weights from nothing but the rules. In each generation the search plays itself,
 * and the network then learns to predict what the search found in recent games. */
#include <stdio.h>
#include <stdlib.h>

#include "learner.h"
#include "notes.h"
#include "parallel.h"
#include "self_play.h"

enum { GENERATIONS = 40, MOST_GAMES = 200000, BATCH = 256 };

typedef struct {
    uint16_t move;
    uint16_t best; /* a Cell, or NO_CELL if the position has nothing to teach */
    float points;  /* for the side to move */
} Turn;

typedef struct {
    int count;
    Turn turns[LONGEST_GAME];
} Lesson;

/* It is mapped from a file, so that a run can resume. */
typedef struct {
    int generation;
    int played;
    Learner learner;
    Lesson games[MOST_GAMES];
} Notes;

typedef struct {
    Notes *notes;
    Rules rules;
    Limits limits;
    int8_t weights[WEIGHT_COUNT];
} Run;

/* A position's points are a blend of the search's scores from there on. A move that was not the
 * search's own says nothing of the position before it. */
static void blend_scores(Lesson *game, const bool *strayed) {
    for (int ply = game->count - 2; ply >= 0; ply--)
        if (!strayed[ply])
            game->turns[ply].points +=
                0.75F * (1 - game->turns[ply + 1].points - game->turns[ply].points);
}

static bool play_game(void *context, int worker, uint64_t index, Cache *cache, Error *error) {
    enum { STRAY_ONE_IN = 12, STRAY_CHOICES = 12 };
    (void)worker;
    const Run *run = context;
    Search *search = cache_block(cache, run->rules.game, sizeof *search);
    if (!search)
        return out_of_memory(error);
    search_init(search, &run->rules, run->weights);
    Lesson *game = &run->notes->games[run->notes->played + (int)index];
    Random random = {seed_for((uint64_t)run->notes->played, index)};
    History opening;
    draw_opening(search, (Limits){run->limits.nodes / 4}, LOGIT, &random, &opening);
    Position position = position_start(&run->rules, 0);
    bool strayed[LONGEST_GAME];
    for (game->count = 0; game->count < LONGEST_GAME;) {
        Turn *turn = &game->turns[game->count];
        *turn = (Turn){opening.moves[game->count % opening.count], NO_CELL, 0.5F};
        strayed[game->count] = true;
        if (game->count++ >= opening.count) {
            Analysis analysis;
            analyze_position(search, &position, run->limits, 0, &analysis);
            int score = analysis.moves[0].score;
            int choices = analysis.count < STRAY_CHOICES ? analysis.count : STRAY_CHOICES;
            uint32_t choice =
                random_below(&random, STRAY_ONE_IN) ? 0 : random_below(&random, (uint32_t)choices);
            *turn = (Turn){(uint16_t)move_of(&search->board, analysis.moves[choice].cell),
                           analysis.count > 1 ? analysis.moves[0].cell : NO_CELL,
                           chance_of_score(score)};
            strayed[game->count - 1] = choice > 0;
            if (score >= WON - 3)
                break;
        }
        position.owner[turn->move] = (uint8_t)position.to_move;
        position.to_move = other_side(position.to_move);
    }
    blend_scores(game, strayed);
    return true;
}

static void learn_batch(const Run *run, Search *search, int oldest, Random *random) {
    Notes *notes = run->notes;
    for (int learnt = 0; learnt < BATCH;) {
        const Lesson *game =
            &notes->games[oldest + (int)random_below(random, (uint32_t)(notes->played - oldest))];
        /* A long game counts for no more than one of the usual length. */
        int ply = (int)random_below(random, game->count > 50 ? (uint32_t)game->count : 50);
        if (ply >= game->count || game->turns[ply].best == NO_CELL)
            continue;
        Position position = position_start(&run->rules, ply % 2);
        for (int earlier = 0; earlier < ply; earlier++)
            position.owner[game->turns[earlier].move] = (uint8_t)(earlier % 2);
        board_load(&search->board, &position);
        learn_position(&notes->learner, search, game->turns[ply].points, game->turns[ply].best);
        learnt++;
    }
}

/* The rate falls within each generation, so that the next is played with settled weights. */
static void learn(const Run *run, Search *search, int batches) {
    Notes *notes = run->notes;
    Learner *learner = &notes->learner;
    Random random = {(uint64_t)notes->played};
    learner->value_loss = learner->policy_loss = 0;
    for (int batch = 0; batch < batches; batch++) {
        learn_batch(run, search, notes->played / 4, &random);
        learner_step(learner, 0.002F * (float)(batches - batch) / (float)batches);
    }
    printf("Generation %d of %d: %d games, value loss %.4f, policy loss %.4f\n",
           notes->generation + 1, GENERATIONS, notes->played, learner->value_loss / batches / BATCH,
           learner->policy_loss / batches / BATCH);
    fflush(stdout);
}

/* Later generations play more games, and search each move longer. */
static bool train(Run *run, int games, const char *path, Error *error) {
    static Search search;
    Notes *notes = run->notes;
    if (notes->played == 0)
        learner_start(&notes->learner, &(Random){1});
    export_weights(&notes->learner, run->weights);
    search_init(&search, &run->rules, run->weights);
    for (; notes->generation < GENERATIONS; notes->generation++) {
        int age = notes->generation + 1;
        int count = 1 + 2 * games * age / (GENERATIONS * (GENERATIONS + 1));
        run->limits.nodes = 1000 + 100 * (uint64_t)age;
        if (run_in_parallel(play_game, run, (uint64_t)count, count_cores(), "games", error) >= 0)
            return false;
        notes->played += count;
        learn(run, &search, age == GENERATIONS ? 8 * count : 1 + count / 2);
        export_weights(&notes->learner, run->weights);
        if (!save_bytes(path, (Bytes){(const uint8_t *)run->weights, WEIGHT_COUNT}, error))
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    static Run run;
    uint64_t games;
    if (argc != 4 || !read_number(argv[3], MOST_GAMES - GENERATIONS, &games)) {
        fputs("Usage: train FILE NOTES GAMES\n", stderr);
        return EXIT_USAGE;
    }
    run.rules = (Rules){.columns = 15, .rows = 15, .variant = {5}};
    rules_clear_start(&run.rules, 225);
    Error error;
    run.notes = map_notes(argv[2], sizeof *run.notes, &error);
    if (run.notes && train(&run, (int)games, argv[1], &error))
        return 0;
    fprintf(stderr, "train: %s\n", error.message);
    return 1;
}
