/* What is known of a move or a position, which may be a proof, an estimate or nothing. */
#pragma once

#include "core/game.h"

/* For the side that moves. Zeroed, it says nothing. */
typedef struct {
    int8_t least;  /* a Value that is proven to be within reach */
    int8_t most;   /* and one that is proven to be the limit */
    uint8_t plies; /* to the end with best play, at most, counting the move; 0 if not known */
    float chance;  /* an estimate of the points, with a draw as half; 0 if there is none */
} Evaluation;

static inline Evaluation proven(Value value, int plies) {
    return (Evaluation){(int8_t)value, (int8_t)value, (uint8_t)plies, 0};
}

/* UNKNOWN unless it is proven. */
static inline Value value_of(Evaluation evaluation) {
    return evaluation.least == evaluation.most ? (Value)evaluation.least : UNKNOWN;
}

static inline bool is_proven(Evaluation evaluation) {
    return value_of(evaluation) != UNKNOWN;
}

static inline bool is_proven_worse(Evaluation one, Evaluation another) {
    return one.most != UNKNOWN && one.most < another.least;
}

static inline bool has_estimate(Evaluation evaluation) {
    return !is_proven(evaluation) && evaluation.chance > 0;
}

/* How many moves the winner needs, whoever that is; 0 if that is not known, or nobody wins. */
static inline int moves_to_win(Evaluation evaluation) {
    Value value = value_of(evaluation);
    return value == WIN || value == LOSS ? (evaluation.plies + 1) / 2 : 0;
}

/* The opponent's view. It has no distance, which would count from another move. */
Evaluation opposite(Evaluation evaluation);

/* All that two evaluations of the same thing prove. The first one's estimate is preferred. */
Evaluation combined(Evaluation one, Evaluation another);

/* The points to expect, from 0 to 100, for ranking. Only a proof gives 0 or 100, and with no
 * estimate it is as near 50 as the bounds allow. */
int expected_percent(Evaluation evaluation);
