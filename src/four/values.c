#include "four/values.h"

#include "core/options.h"
#include "four/search.h"

enum { TABLE_BITS = 19, MOST_SOLVED_CELLS = 30 };

typedef struct {
    Search search;
    Bucket buckets[1 << TABLE_BITS];
} Memory;

bool is_solved(const Rules *rules) {
    return rules->places <= MOST_SOLVED_CELLS || (rules->columns == 7 && rules->rows == 6);
}

static Search *search_for(const Rules *rules, Cache *cache) {
    Memory *memory = cache_block(cache, rules->game, sizeof *memory);
    if (!memory)
        return NULL;
    const Rack *rack = &memory->search.rack;
    if (!rack->all)
        memory->search = (Search){.rack = rack_of(rules->columns, rules->rows),
                                  .table = {memory->buckets, TABLE_BITS}};
    if (rack->columns == rules->columns && rack->rows == rules->rows)
        return &memory->search;
    cache_free(cache);
    return search_for(rules, cache);
}

static int8_t value_of_score(int score) {
    return (int8_t)(DRAW + (score > 0) - (score < 0));
}

/* A move's evaluation, from bounds on the score of the position after it. */
static Evaluation evaluation_of(Bounds after, int empty) {
    Evaluation evaluation = {value_of_score(-after.most), value_of_score(-after.least), .plies = 0};
    if (after.least == after.most && after.least < 0)
        evaluation.plies = (uint8_t)(2 * (score_of_win(empty) + after.least) + 1);
    else if (after.least == after.most && after.least > 0)
        evaluation.plies = (uint8_t)(2 * (score_of_win(empty - 1) - after.least) + 2);
    return evaluation;
}

bool four_value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                      Evaluation *evaluations, Error *error) {
    Search *search = search_for(rules, cache);
    if (!search)
        return out_of_memory(error);
    const Rack *rack = &search->rack;
    Discs discs = discs_of(rack, position);
    Cells moves = playable_cells(rack, discs);
    int empty = count_cells(empty_cells(rack, discs));
    uint64_t share = limits.nodes ? limits.nodes / (uint64_t)count_cells(moves) + 1 : INT64_MAX;
    for (; moves; moves &= moves - 1) {
        Cells cell = lowest_cell(moves);
        Evaluation *evaluation = &evaluations[move_of_cell(rack, cell)];
        if (has_four(rack, discs.mine | cell)) {
            *evaluation = proven(WIN, 1);
            continue;
        }
        Discs next = after_dropping(discs, cell);
        search->limit = is_solved(rules) ? UINT64_MAX : search->nodes + share;
        Evaluation outcome = evaluation_of(solve_outcome(search, next), empty);
        if (is_solved(rules))
            search->limit = search->nodes + share;
        *evaluation = combined(outcome, evaluation_of(solve_score(search, next), empty));
    }
    return true;
}
