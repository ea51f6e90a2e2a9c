/* The transposition table: what searches have proved about positions, as bounds on their scores.
 *
 * A hash is a one-to-one image of a position. Its top bits choose a bucket and an entry holds the
 * rest, so two positions are never mistaken for each other. */
#pragma once

#include "four/rack.h"

/* A score is 0 for a draw. A win scores 1 if it is made with the winner's last disc, and 1 more for
 * each disc that they have left. A loss is the negative. */
enum { SCORE_LIMIT = 31 };

/* The score of a win with the next disc. */
static inline int score_of_win(int empty) {
    return (empty + 1) / 2;
}

static inline Value value_of_score(int score) {
    return (Value)(DRAW + (score > 0) - (score < 0));
}

typedef struct {
    int least;
    int most;
} Bounds;

enum { BUCKET_SIZE = 4, FEWEST_TABLE_BITS = 16, MOST_WORK = 15 };

/* Each entry has 48 bits of hash, 6 for each bound and 4 for the logarithm of the nodes that it
 * took. Zeroed, its bounds say nothing. */
typedef struct {
    uint64_t entries[BUCKET_SIZE];
} Bucket;

typedef struct {
    Bucket *buckets;
    int bits; /* there are 2^bits buckets */
} Table;

static inline uint64_t hash_key(Key key) {
    return key * 0x9E3779B97F4A7C15U;
}

static inline Bucket *bucket_of(Table table, uint64_t hash) {
    return &table.buckets[hash >> (64 - table.bits)];
}

static inline bool holds_hash(uint64_t entry, uint64_t hash) {
    return (entry ^ hash << 16) >> 16 == 0;
}

static inline Bounds table_get(Table table, uint64_t hash) {
    const uint64_t *entries = bucket_of(table, hash)->entries;
    uint64_t found = 0;
    for (int i = 0; i < BUCKET_SIZE; i++)
        found |= holds_hash(entries[i], hash) ? entries[i] : 0;
    return (Bounds){(int)(found >> 10 & 63) - SCORE_LIMIT, SCORE_LIMIT - (int)(found >> 4 & 63)};
}

/* Replaces the position's own entry, or else the one that took the least work. */
static inline void table_put(Table table, uint64_t hash, Bounds bounds, int work) {
    uint64_t *entries = bucket_of(table, hash)->entries;
    unsigned cheapest = UINT32_MAX;
    for (unsigned i = 0; i < BUCKET_SIZE; i++) {
        unsigned worth = holds_hash(entries[i], hash) ? 0 : 1 + (entries[i] & MOST_WORK);
        cheapest = worth * BUCKET_SIZE + i < cheapest ? worth * BUCKET_SIZE + i : cheapest;
    }
    entries[cheapest % BUCKET_SIZE] =
        hash << 16 |
        (uint64_t)((bounds.least + SCORE_LIMIT) << 10 | (SCORE_LIMIT - bounds.most) << 4 | work);
}
