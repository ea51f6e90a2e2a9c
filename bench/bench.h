/* Each benchmark times some work and its baseline in the same run, and prints their ratio. */
#pragma once

#include "record/read.h"

/* In seconds, by a monotonic clock. */
double now(void);

typedef void Work(void *context);

/* The least time of one call, over as many as fit in a second, and at least two. */
double seconds_for(Work *work, void *context);

typedef struct {
    double seconds;
    double mebibytes; /* at its peak */
} Cost;

/* The least time of some runs of the program, with `input` on its stdin. */
Cost cost_of_program(const char *const *arguments, const Text *input, int runs);

/* `ratio` completes the row, as in "3.2 times as fast". */
void report(const char *work, double seconds, double baseline, const char *ratio);
ShortString times_as_fast(double seconds, double baseline);
ShortString times_as_long(double seconds, double baseline);

/* Stops the benchmark if it has gone wrong, or the two sides disagree. */
void require(bool holds, const char *what);

Rules rules_named(const char *game, const char *options);

void bench_crossways(void);
void bench_switching(void);
void bench_squares(void);
void bench_four(void);
void bench_four_nodes(void);
void bench_gomoku(void);
void bench_gomoku_fours(void);
void bench_survey(void);
void bench_scaling(void);
void bench_ranking(void);
void bench_chances_cost(void);
void bench_chances_worth(void);
