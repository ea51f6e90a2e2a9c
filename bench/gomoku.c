/* Gomoku's updates against starting afresh, and the work of looking for wins by fours. */
#include <stdio.h>

#include "bench.h"
#include "core/player.h"
#include "gomoku/workspace.h"

typedef struct {
    Search *search;
    Position position;
    Outlook outlook;
} Trial;

static void value_by_updates(void *context) {
    Trial *trial = context;
    Board *board = &trial->search->board;
    for (Cell cell = board->first; cell < board->end; cell++) {
        if (board->owner[cell] != NOBODY)
            continue;
        board_play(board, cell);
        Accumulator earlier = nnue_update(&trial->search->nnue, board);
        nnue_value(&trial->search->nnue, board->side, &trial->outlook);
        nnue_revert(&trial->search->nnue, board, &earlier);
        board_undo(board);
    }
}

static void load(Search *search, const Position *position) {
    board_load(&search->board, position);
    nnue_load(&search->nnue, &search->board);
}

static void value_afresh(void *context) {
    Trial *trial = context;
    for (Move move = 0; move < trial->search->board.rules->places; move++) {
        Position next = trial->position;
        if (next.owner[move] != NOBODY)
            continue;
        next.owner[move] = (uint8_t)next.to_move;
        load(trial->search, &next);
        nnue_value(&trial->search->nnue, other_side(next.to_move), &trial->outlook);
    }
}

static void play_shallowly(const Rules *rules, Position *position, uint64_t seed, Cache *cache) {
    Move move;
    Error error;
    require(
        choose_move(rules, position, players_of(rules)->shallow_level, seed, cache, &move, &error),
        "a move of Gomoku");
    position_play(rules, position, move);
}

void bench_gomoku(void) {
    Rules rules = rules_named("gomoku", "");
    Cache cache = {0};
    Error error;
    Workspace *space = full_workspace(&rules, &cache, &error);
    require(space, "Gomoku's weights");
    Trial trial = {&space->search, .position = position_start(&rules, 0)};
    for (int ply = 0; ply < 16; ply++)
        play_shallowly(&rules, &trial.position, 1, &cache);
    load(trial.search, &trial.position);
    double ours = seconds_for(value_by_updates, &trial);
    double baseline = seconds_for(value_afresh, &trial);
    report("Gomoku's network after each move, by updates", ours, baseline,
           times_as_fast(ours, baseline).chars);
    cache_free(&cache);
}

void bench_gomoku_fours(void) {
    enum { GAMES = 1500 };
    Rules rules = rules_named("gomoku", "");
    Cache cache = {0};
    Error error;
    Workspace *space = bare_workspace(&rules, &cache, &error);
    require(space, "memory");
    int positions = 0;
    int dear = 0;
    int unfinished = 0;
    for (uint64_t game = 0; game < GAMES; game++)
        for (Position position = position_start(&rules, 0); position.outcome == ONGOING;
             play_shallowly(&rules, &position, game, &cache), positions++) {
            ThreatSearch search = {&space->search.board, space->findings, FINDINGS,
                                   .nodes_left = NODES_FOR_FOURS};
            board_load(search.board, &position);
            quickest_by_fours(&search, LONGEST_CHAIN);
            dear += search.nodes_left < NODES_FOR_FOURS - 10000;
            unfinished += search.nodes_left == 0;
        }
    printf("| Gomoku positions | Over 10,000 nodes for ten fours | Not finished |\n|---|---|---|\n"
           "| %d | %d | %d |\n",
           positions, dear, unfinished);
    cache_free(&cache);
}
