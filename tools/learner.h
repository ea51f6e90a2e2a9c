/* Fits the weights of gomoku/nnue.h by Adam. It predicts with them rounded as they will be played,
 * and adjusts them unrounded. */
#pragma once

#include "core/random.h"
#include "gomoku/search.h"

typedef union {
    WEIGHTS_OF(float) by_layer;
    float all[WEIGHT_COUNT];
} Parameters;

typedef struct {
    Parameters exact, rounded, gradient, mean, variance;
    double value_loss, policy_loss; /* cross-entropy, summed */
} Learner;

void learner_start(Learner *learner, Random *random);

/* Adds the gradient for the search's loaded position, given its expected points and best move. */
void learn_position(Learner *learner, const Search *search, float points, Cell best);

/* Takes a step down the gradient, and clears it. */
void learner_step(Learner *learner, float rate);

void export_weights(const Learner *learner, int8_t weights[WEIGHT_COUNT]);
