/* A small neural network that judges a position and its moves, and is updated with each move.
 *
 * An empty point adds up a vector for each of its eight patterns, four lines for each side. The
 * clipped sums, added over the board, feed a hidden layer. That gives the position's value, and a
 * query whose product with a point's own sum rates the move there. It is all in integers, so every
 * machine agrees. scripts/train makes the weights. */
#pragma once

#include <string.h>

#include "gomoku/board.h"

enum {
    PATTERNS = 31 * 32 / 2, /* pairs of flanks of up to four points */
    WIDTH = 16,             /* of a point's vector, as one side sees it */
    HIDDEN = 32,
    UNIT = 64, /* a weight or an activation of 1 */
    POINT_CEILING = 127,
    HIDDEN_CEILING = 1023,
    POOL_DIVISOR = 8,
    QUERY_DIVISOR = 4,
    LOGIT = 256, /* a score of this much multiplies the odds by e */
};

/* The first half of a vector is for the pattern's own side, or for the side to move. */
#define WEIGHTS_OF(type)                                                                           \
    struct {                                                                                       \
        type patterns[PATTERNS][2 * WIDTH];                                                        \
        type hidden[HIDDEN][2 * WIDTH];                                                            \
        type query[2 * WIDTH][HIDDEN];                                                             \
        type hidden_bias[HIDDEN];                                                                  \
        type query_bias[2 * WIDTH];                                                                \
        type value[HIDDEN];                                                                        \
    }

/* The file has a signed byte for each. */
typedef WEIGHTS_OF(int16_t) Weights;
enum { WEIGHT_COUNT = sizeof(Weights) / sizeof(int16_t) };

typedef struct {
    int16_t of[2][WIDTH]; /* by side */
} Features;

typedef struct {
    Features total;
    int synced; /* how many of the board's changes it has seen */
} Accumulator;

typedef struct {
    _Alignas(16) Weights weights;
    Features points[CELLS];
    Features replaced[MOST_CHANGES];
    Accumulator accumulator;
    uint16_t pattern_of[FLANKS << 8];
} Nnue;

/* The hidden layer, for one position. */
typedef struct {
    int16_t of[HIDDEN];
} Outlook;

/* For the board's rules. */
void nnue_init(Nnue *nnue, const int8_t weights[WEIGHT_COUNT], const Board *board);

/* For a board that has just been loaded. */
void nnue_load(Nnue *nnue, const Board *board);

/* Catches up with the board's moves. Before any of those is undone, revert to what it returns. */
Accumulator nnue_update(Nnue *nnue, const Board *board);
void nnue_revert(Nnue *nnue, const Board *board, const Accumulator *earlier);

/* The score for the side to move. */
int nnue_value(const Nnue *nnue, Side side, Outlook *outlook);

/* The policy: how likely each is to be the best move, as a score. Only differences matter. */
void nnue_rate(const Nnue *nnue, Side side, const Outlook *outlook, const uint16_t *cells,
               int count, int16_t *ratings);

/* Whether a point is empty and in line with a stone. The network sees no others. */
static inline bool is_near_stones(const Board *board, Cell cell) {
    uint64_t halves[2];
    memcpy(halves, board->flanks[cell], sizeof halves);
    uint64_t differences = (halves[0] ^ halves[0] >> 16) | (halves[1] ^ halves[1] >> 16);
    return (board->owner[cell] == NOBODY) & ((differences & 0xFFFF0000FFFFU) != 0);
}

static inline int pattern_at(const Nnue *nnue, const Board *board, Side side, Cell cell,
                             int direction) {
    return nnue->pattern_of[board->flanks[cell][direction] >> 16 * side & 0xFFFF];
}
