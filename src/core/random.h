/* SplitMix64, so that a seed gives the same game on every platform.
 * Draw once a statement: compilers evaluate arguments in different orders. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

/* Uniform in [0, bound), for bound > 0. */
uint32_t random_below(Random *random, uint32_t bound);

/* An independent seed for item `index` of a sequence: a move of a game, a game of a match. */
uint64_t seed_for(uint64_t seed, uint64_t index);
