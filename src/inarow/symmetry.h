/* Turns and reflections of the board. Every list of shapes is the same under all of them. */
#pragma once

#include "inarow/grid.h"

/* The 8 images of each byte of a set of squares. An oblong board has 4, each stored twice. */
typedef struct {
    uint16_t images[2][256][8];
} Symmetries;

void symmetries_build(const Rules *rules, Symmetries *symmetries);

/* Whether `other` is a turn or a reflection of the rules' start. */
bool is_image(const Rules *rules, const uint8_t *other);

/* Whether the rules' start sorts before all its other images. */
bool is_first_image(const Rules *rules);

/* The same number for a position and all its images; itself one of those images. */
static inline uint32_t canonical_key(const Symmetries *symmetries, Bitboard board) {
    const uint16_t(*low)[8] = symmetries->images[0];
    const uint16_t(*high)[8] = symmetries->images[1];
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < 8; i++) {
        uint32_t mine = low[board.mine & 0xFF][i] | high[board.mine >> 8][i];
        uint32_t theirs = low[board.theirs & 0xFF][i] | high[board.theirs >> 8][i];
        uint32_t key = mine << 16 | theirs;
        least = key < least ? key : least;
    }
    return least;
}

static inline Bitboard bitboard_of_key(uint32_t key) {
    return (Bitboard){key >> 16, key & 0xFFFF};
}

/* A slot in a table of 2^bits, by Fibonacci hashing. */
static inline uint32_t slot_of_key(uint32_t key, int bits) {
    return (uint32_t)((key * 0x9E3779B97F4A7C15U) >> (64 - bits));
}
