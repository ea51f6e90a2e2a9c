/* Works out the exact odds when one level plays both sides.
 *
 * The odds of a position are the average of its successors', weighted by the level's own choice.
 * They depend on neither the start nor the colours, so one table serves every layout of a survey,
 * and every thread: an entry is claimed, written once and then published. */
#include <stdatomic.h>
#include <stdlib.h>

#include "inarow/inarow.h"
#include "inarow/players.h"

/* A stored key is the complement of a position's. No position has both sides on every square. */
enum { VACANT = 0, BEING_WRITTEN = 1 };

/* The 1.2 million positions of 4 by 4, up to symmetry, fit in 2^21 entries. */
enum { MOST_BITS = 21, MOST_PROBES = 64 };

typedef struct {
    _Atomic uint32_t key;
    Odds odds;
} Entry;

typedef struct {
    int bits;
    Entry entries[];
} OddsTable;

static void *new_table(int open) {
    int bits = 2 * open + 4 < MOST_BITS ? 2 * open + 4 : MOST_BITS;
    OddsTable *table = calloc(1, sizeof *table + (sizeof(Entry) << bits));
    if (table)
        table->bits = bits;
    return table;
}

static Entry *probe(OddsTable *table, uint32_t key, uint32_t attempt) {
    return &table->entries[(slot_of_key(key, table->bits) + attempt) & ((1U << table->bits) - 1)];
}

static bool recall(OddsTable *table, uint32_t key, Odds *odds) {
    for (uint32_t attempt = 0; attempt < MOST_PROBES; attempt++) {
        Entry *entry = probe(table, key, attempt);
        uint32_t found = atomic_load_explicit(&entry->key, memory_order_acquire);
        if (found == ~key)
            *odds = entry->odds;
        if (found == ~key || found == VACANT)
            return found != VACANT;
    }
    return false;
}

static void remember(OddsTable *table, uint32_t key, Odds odds) {
    for (uint32_t attempt = 0; attempt < MOST_PROBES; attempt++) {
        Entry *entry = probe(table, key, attempt);
        uint32_t found = VACANT;
        if (atomic_compare_exchange_strong(&entry->key, &found, BEING_WRITTEN)) {
            entry->odds = odds;
            atomic_store_explicit(&entry->key, ~key, memory_order_release);
            return;
        }
        if (found == ~key)
            return;
    }
}

/* Whether either side has the room and the turns left to make a shape. */
static bool can_be_won(const Grid *grid, Bitboard board, int open) {
    for (int i = 0; i < grid->shape_count; i++) {
        Squares shape = grid->shapes[i];
        if (!(shape & board.theirs) && count_squares(shape & ~board.mine) <= (open + 1) / 2)
            return true;
        if (!(shape & board.mine) && count_squares(shape & ~board.theirs) <= open / 2)
            return true;
    }
    return false;
}

static Odds odds_of(OddsTable *table, Search *search, Bitboard board, int level) {
    /* Positions this near the end are many, and quicker to work out than to fetch. */
    enum { FEWEST_STORED = 3 };
    Odds odds = {0, 0};
    int open = count_squares(open_squares(&search->grid, board));
    if (!can_be_won(&search->grid, board, open))
        return odds;
    uint32_t key = 0;
    if (open >= FEWEST_STORED) {
        key = canonical_key(&search->symmetries, board);
        if (recall(table, key, &odds))
            return odds;
        /* Summing on the canonical image makes rounding the same on every thread. */
        board = bitboard_of_key(key);
    }
    Choice choice = level_choice(search, board, level);
    Squares wins = finishing_squares(&search->grid, board);
    for (Squares rest = open_squares(&search->grid, board); rest;) {
        int square = take_square(&rest);
        if (!choice.weight[square])
            continue;
        Odds reply = wins >> square & 1
                         ? (Odds){.loss = 1}
                         : odds_of(table, search, after_claiming(board, square), level);
        odds.win += choice.weight[square] * reply.loss;
        odds.loss += choice.weight[square] * reply.win;
    }
    odds.win /= choice.total;
    odds.loss /= choice.total;
    if (open >= FEWEST_STORED)
        remember(table, key, odds);
    return odds;
}

static bool exact_odds(void *table, const Rules *rules, const Position *position, int level,
                       Cache *cache, Odds *odds, Error *error) {
    Search *search = search_for(rules, cache, error);
    if (!search)
        return false;
    *odds = odds_of(table, search, bitboard_of(rules, position, position->to_move), level);
    return true;
}

const SelfPlay inarow_self_play = {new_table, exact_odds};
