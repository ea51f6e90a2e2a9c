#include "core/evaluation.h"

static int8_t opposite_bound(int8_t value) {
    return (int8_t)(value == UNKNOWN ? UNKNOWN : WIN + LOSS - value);
}

Evaluation opposite(Evaluation evaluation) {
    return (Evaluation){opposite_bound(evaluation.most), opposite_bound(evaluation.least),
                        .chance = evaluation.chance > 0 ? 1 - evaluation.chance : 0};
}

Evaluation combined(Evaluation one, Evaluation another) {
    if (another.least > one.least)
        one.least = another.least;
    if (another.most != UNKNOWN && (one.most == UNKNOWN || another.most < one.most))
        one.most = another.most;
    if (one.plies == 0)
        one.plies = another.plies;
    if (one.chance <= 0)
        one.chance = another.chance;
    return one;
}

int expected_percent(Evaluation evaluation) {
    if (is_proven(evaluation))
        return 50 * (evaluation.least - LOSS);
    int percent = evaluation.chance > 0 ? (int)(100 * evaluation.chance + 0.5F) : 50;
    int lowest = evaluation.least == DRAW ? 51 : 1;
    int highest = evaluation.most == DRAW ? 49 : 99;
    return percent < lowest ? lowest : percent > highest ? highest : percent;
}
