#include "learner.h"

#include <math.h>

enum { BOTH = 2 * WIDTH, PATTERNS_OF_POINT = 2 * DIRECTIONS };

#define POINT_TOP ((float)POINT_CEILING / UNIT)
#define HIDDEN_TOP ((float)HIDDEN_CEILING / UNIT)
#define HEAVIEST ((float)INT8_MAX / UNIT)
#define POLICY_SHARE 0.25F

typedef struct {
    int patterns[PATTERNS_OF_POINT]; /* the mover's first */
    float features[BOTH];
    float policy_error;
    bool listed;
    Cell cell;
} Site;

/* The activations for one position, and the gradient of the loss by them. */
typedef struct {
    int count;
    Site sites[MOST_MOVES];
    float pooled[BOTH], pooled_error[BOTH];
    float hidden[HIDDEN], hidden_error[HIDDEN];
    float query[BOTH];
} Pass;

static float clamped(float value, float least, float most) {
    return value < least ? least : value > most ? most : value;
}

static float product(const float *one, const float *another, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += one[i] * another[i];
    return sum;
}

static void add_scaled(float *restrict sum, const float *restrict part, float scale, int count) {
    for (int i = 0; i < count; i++)
        sum[i] += scale * part[i];
}

/* The other side's patterns give their halves the other way round. */
static void add_halves(float *sum, const float *part, int pattern) {
    int swap = pattern < DIRECTIONS ? 0 : WIDTH;
    add_scaled(sum, part + swap, 1, WIDTH);
    add_scaled(sum + WIDTH, part + WIDTH - swap, 1, WIDTH);
}

static void find_sites(const Parameters *weights, const Search *search, Pass *pass) {
    const Board *board = &search->board;
    uint16_t cells[MOST_MOVES + 1];
    bool listed[CELLS] = {0};
    for (int i = list_cells(board, cells); i-- > 0;)
        listed[cells[i]] = true;
    pass->count = 0;
    for (Cell cell = board->first; cell < board->end; cell++) {
        if (!is_near_stones(board, cell))
            continue;
        Site *site = &pass->sites[pass->count++];
        *site = (Site){.listed = listed[cell], .cell = cell};
        float sum[BOTH] = {0};
        for (int i = 0; i < PATTERNS_OF_POINT; i++) {
            site->patterns[i] = pattern_at(&search->nnue, board, board->side ^ i / DIRECTIONS, cell,
                                           i % DIRECTIONS);
            add_halves(sum, weights->by_layer.patterns[site->patterns[i]], i);
        }
        for (int i = 0; i < BOTH; i++)
            site->features[i] = clamped(sum[i], 0, POINT_TOP);
    }
}

static void find_hidden(const Parameters *weights, Pass *pass) {
    for (int i = 0; i < BOTH; i++)
        pass->pooled[i] = pass->pooled_error[i] = 0;
    for (int i = 0; i < pass->count; i++)
        add_scaled(pass->pooled, pass->sites[i].features, 1.0F / POOL_DIVISOR, BOTH);
    for (int i = 0; i < HIDDEN; i++)
        pass->hidden[i] = clamped(product(weights->by_layer.hidden[i], pass->pooled, BOTH) +
                                      weights->by_layer.hidden_bias[i],
                                  0, HIDDEN_TOP);
    for (int i = 0; i < BOTH; i++)
        pass->query[i] = product(weights->by_layer.query[i], pass->hidden, HIDDEN) / QUERY_DIVISOR +
                         weights->by_layer.query_bias[i];
}

static void learn_value(Learner *learner, Pass *pass, float points) {
    const float *weights = learner->rounded.by_layer.value;
    float logit = product(weights, pass->hidden, HIDDEN);
    float error = 1 / (1 + expf(-clamped(logit, -20, 20))) - points;
    learner->value_loss += log1pf(expf(clamped(logit, -20, 20))) - points * logit;
    add_scaled(learner->gradient.by_layer.value, pass->hidden, error, HIDDEN);
    for (int i = 0; i < HIDDEN; i++)
        pass->hidden_error[i] = error * weights[i];
}

static void learn_policy(Learner *learner, Pass *pass, Cell best) {
    float logits[MOST_MOVES];
    float top = -1e9F;
    float sum = 0;
    for (int i = 0; i < pass->count; i++) {
        logits[i] =
            pass->sites[i].listed ? product(pass->query, pass->sites[i].features, BOTH) : -1e9F;
        top = logits[i] > top ? logits[i] : top;
    }
    for (int i = 0; i < pass->count; i++) {
        logits[i] = expf(clamped(logits[i] - top, -30, 0));
        sum += logits[i];
    }
    float query_error[BOTH] = {0};
    for (int i = 0; i < pass->count; i++) {
        Site *site = &pass->sites[i];
        site->policy_error = POLICY_SHARE * (logits[i] / sum - (float)(site->cell == best));
        learner->policy_loss -= site->cell == best ? logf(logits[i] / sum) : 0;
        add_scaled(query_error, site->features, site->policy_error, BOTH);
    }
    for (int i = 0; i < BOTH; i++) {
        float error = query_error[i] / QUERY_DIVISOR;
        learner->gradient.by_layer.query_bias[i] += query_error[i];
        add_scaled(learner->gradient.by_layer.query[i], pass->hidden, error, HIDDEN);
        add_scaled(pass->hidden_error, learner->rounded.by_layer.query[i], error, HIDDEN);
    }
}

static void learn_features(Learner *learner, Pass *pass) {
    for (int i = 0; i < HIDDEN; i++) {
        bool live = pass->hidden[i] > 0 && pass->hidden[i] < HIDDEN_TOP;
        float error = live ? pass->hidden_error[i] : 0;
        learner->gradient.by_layer.hidden_bias[i] += error;
        add_scaled(learner->gradient.by_layer.hidden[i], pass->pooled, error, BOTH);
        add_scaled(pass->pooled_error, learner->rounded.by_layer.hidden[i], error / POOL_DIVISOR,
                   BOTH);
    }
    for (const Site *site = pass->sites; site < pass->sites + pass->count; site++) {
        float errors[BOTH];
        for (int i = 0; i < BOTH; i++)
            errors[i] = (float)((site->features[i] > 0) & (site->features[i] < POINT_TOP)) *
                        (pass->pooled_error[i] + site->policy_error * pass->query[i]);
        for (int i = 0; i < PATTERNS_OF_POINT; i++)
            add_halves(learner->gradient.by_layer.patterns[site->patterns[i]], errors, i);
    }
}

void learn_position(Learner *learner, const Search *search, float points, Cell best) {
    Pass pass;
    find_sites(&learner->rounded, search, &pass);
    find_hidden(&learner->rounded, &pass);
    learn_value(learner, &pass, points);
    learn_policy(learner, &pass, best);
    learn_features(learner, &pass);
}

void learner_step(Learner *learner, float rate) {
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float gradient = learner->gradient.all[i];
        float *mean = &learner->mean.all[i];
        float *variance = &learner->variance.all[i];
        *mean += 0.1F * (gradient - *mean);
        *variance += 0.002F * (gradient * gradient - *variance);
        float step = rate * *mean / sqrtf(*variance + 1e-4F);
        learner->exact.all[i] = clamped(learner->exact.all[i] - step, -HEAVIEST, HEAVIEST);
        learner->rounded.all[i] = rintf(learner->exact.all[i] * UNIT) / UNIT;
        learner->gradient.all[i] = 0;
    }
}

void learner_start(Learner *learner, Random *random) {
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float spread = i < PATTERNS * BOTH ? 0.04F : 0.15F;
        learner->exact.all[i] = spread * ((float)random_below(random, 2001) / 1000 - 1);
    }
    learner_step(learner, 0);
}

void export_weights(const Learner *learner, int8_t weights[WEIGHT_COUNT]) {
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights[i] = (int8_t)lrintf(learner->rounded.all[i] * UNIT);
}
