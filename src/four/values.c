#include "four/values.h"

#include "four/book.h"

/* The table takes 16 MB. With more cells empty than FAR_FROM_THE_END, distances are too dear to
 * seek, except for quick wins. */
enum { TABLE_BITS = 19, MOST_SOLVED_CELLS = 30, FAR_FROM_THE_END = 30, QUICK_SHARE = 16 };

typedef struct {
    Search search;
    bool has_book;
    char table[(sizeof(Bucket) << TABLE_BITS) + sizeof(Bucket)];
} Memory;

static bool is_usual(const Rules *rules) {
    return rules->columns == 7 && rules->rows == 6;
}

bool is_solved(const Rules *rules) {
    return rules->places <= MOST_SOLVED_CELLS || is_usual(rules);
}

static Memory *memory_for(const Rules *rules, Cache *cache) {
    Memory *memory = cache_block(cache, rules->game, sizeof *memory);
    if (!memory)
        return NULL;
    const Rack *rack = &memory->search.rack;
    if (!rack->all) {
        /* A bucket must not straddle two of the processor's cache lines. */
        void *buckets = memory->table + -(uintptr_t)memory->table % sizeof(Bucket);
        search_start(&memory->search, rack_of(rules->columns, rules->rows),
                     (Table){buckets, TABLE_BITS});
    }
    if (rack->columns == rules->columns && rack->rows == rules->rows)
        return memory;
    cache_free(cache);
    return memory_for(rules, cache);
}

Search *four_search(const Rules *rules, const Position *position, Cache *cache, Error *error) {
    Memory *memory = memory_for(rules, cache);
    if (!memory) {
        error_set(error, OUT_OF_MEMORY);
        return NULL;
    }
    int discs = rules->places - count_owned(rules, position, NOBODY);
    if (is_usual(rules) && discs < BOOK_DISCS && !memory->has_book) {
        Bytes book;
        if (!game_data(rules->game, &book, error))
            return NULL;
        book_load(book, &memory->search);
        memory->has_book = true;
    }
    return &memory->search;
}

/* A move's evaluation, from bounds on the score of the position after it. */
static Evaluation evaluation_of(Bounds after, int empty) {
    Evaluation evaluation = {(int8_t)value_of_score(-after.most),
                             (int8_t)value_of_score(-after.least), .plies = 0};
    if (after.least == after.most && after.least < 0)
        evaluation.plies = (uint8_t)(2 * (score_of_win(empty) + after.least) + 1);
    else if (after.least == after.most && after.least > 0)
        evaluation.plies = (uint8_t)(2 * (score_of_win(empty - 1) - after.least) + 2);
    return evaluation;
}

bool prove_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                 Evaluation *evaluations, Error *error) {
    Search *search = four_search(rules, position, cache, error);
    if (!search)
        return false;
    const Rack *rack = &search->rack;
    Discs discs = discs_of(rack, position);
    int empty = count_cells(empty_cells(rack, discs));
    uint64_t budget = limits.nodes ? limits.nodes : INT64_MAX;
    search->nodes = 0;

    Discs next[MOST_COLUMNS];
    Bounds bounds[MOST_COLUMNS];
    int count = 0;
    for (Cells moves = playable_cells(rack, discs); moves; moves &= moves - 1, count++) {
        next[count] = after_dropping(discs, lowest_cell(moves));
        bounds[count] = has_four(rack, next[count].theirs)
                            ? (Bounds){-score_of_win(empty), -score_of_win(empty)}
                            : first_bounds(rack, next[count]);
        uint64_t share = budget > search->nodes ? budget - search->nodes : 0;
        share /= (uint64_t)count_cells(moves);
        search->limit = is_solved(rules) ? UINT64_MAX : search->nodes + share;
        solve_outcome(search, next[count], &bounds[count]);
    }

    search->limit = search->nodes + budget / QUICK_SHARE;
    if (empty <= FAR_FROM_THE_END && search->limit < budget)
        search->limit = budget;
    solve_scores(search, next, count, bounds);
    for (int i = 0; i < count; i++)
        evaluations[move_of_cell(rack, next[i].theirs ^ discs.mine)] =
            evaluation_of(bounds[i], empty);
    return true;
}
