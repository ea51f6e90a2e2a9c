#include "lab/ratings.h"

#include <math.h>

typedef struct {
    const Crosstable *table;
    double logits[MOST_PLAYERS];
    double covariance[MOST_PLAYERS][MOST_PLAYERS];
} Fit;

static double games_between(const Fit *fit, int i, int j) {
    return fit->table->points[i][j] + fit->table->points[j][i];
}

static double expected_score(const Fit *fit, int i, int j) {
    return 1 / (1 + exp(fit->logits[j] - fit->logits[i]));
}

static double information(const Fit *fit, int i, int j) {
    return games_between(fit, i, j) * expected_score(fit, i, j) * expected_score(fit, j, i);
}

/* Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting. */
static void invert(double matrix[][MOST_PLAYERS], int count) {
    for (int k = 0; k < count; k++) {
        double pivot = matrix[k][k];
        matrix[k][k] = 1;
        for (int j = 0; j < count; j++)
            matrix[k][j] /= pivot;
        for (int i = 0; i < count; i++) {
            if (i == k)
                continue;
            double factor = matrix[i][k];
            matrix[i][k] = 0;
            for (int j = 0; j < count; j++)
                matrix[i][j] -= factor * matrix[k][j];
        }
    }
}

/* Games tell only differences, so the information matrix is singular. Adding a constant to it, and
 * taking the matching one from the inverse, gives the covariance of ratings whose mean is 0. */
static void find_covariance(Fit *fit) {
    int count = fit->table->count;
    for (int i = 0; i < count; i++) {
        double total = 0;
        for (int j = 0; j < count; j++) {
            total += information(fit, i, j);
            fit->covariance[i][j] = 1 - information(fit, i, j);
        }
        fit->covariance[i][i] += total;
    }
    invert(fit->covariance, count);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            fit->covariance[i][j] -= 1.0 / (count * count);
}

/* Points won beyond those expected. Firth's correction gives each pair its leverage, which is up to
 * one game, as a draw. */
static double surplus_of(const Fit *fit, int i) {
    double surplus = 0;
    for (int j = 0; j < fit->table->count; j++) {
        double variance = fit->covariance[i][i] + fit->covariance[j][j] - 2 * fit->covariance[i][j];
        double leverage = information(fit, i, j) * variance;
        surplus += fit->table->points[i][j] + leverage / 2 -
                   (games_between(fit, i, j) + leverage) * expected_score(fit, i, j);
    }
    return surplus;
}

/* Takes half of Newton's step, since the added draws can double the curvature. Returns how far the
 * furthest rating moved. */
static double improve(Fit *fit) {
    int count = fit->table->count;
    double surplus[MOST_PLAYERS];
    find_covariance(fit);
    for (int i = 0; i < count; i++)
        surplus[i] = surplus_of(fit, i);
    double furthest = 0;
    for (int i = 0; i < count; i++) {
        double step = 0;
        for (int j = 0; j < count; j++)
            step += fit->covariance[i][j] * surplus[j] / 2;
        fit->logits[i] += step;
        furthest = fabs(step) > furthest ? fabs(step) : furthest;
    }
    return furthest;
}

void rate_players(const Crosstable *table, Rating ratings[MOST_PLAYERS]) {
    enum { MOST_STEPS = 1000 };
    const double elo_per_logit = 173.71779276130073; /* 400 / ln 10 */
    Fit fit = {.table = table};
    for (int steps = 0; steps < MOST_STEPS && improve(&fit) > 1e-6; steps++) {
    }
    for (int i = 0; i < table->count; i++) {
        double elo = elo_per_logit * fit.logits[i];
        double reach = elo_per_logit * Z_95 * sqrt(fit.covariance[i][i]);
        ratings[i] = (Rating){elo, {elo - reach, elo + reach}};
    }
}
