/* The SplitMix64 generator. */
#include "core/random.h"

static uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

uint32_t random_below(Random *random, uint32_t bound) {
    /* The bias of the remainder is under 2^-32. */
    return (uint32_t)(random_next(random) % bound);
}

uint64_t seed_for(uint64_t seed, uint64_t index) {
    Random random = {seed};
    random.state = random_next(&random) ^ index;
    return random_next(&random);
}
