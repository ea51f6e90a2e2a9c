/* All work that solves or searches. A job and its answer are plain values that own no memory, so
 * they can be copied to wherever the front end does such work. */
#pragma once

#include "coach/demonstration.h"
#include "coach/puzzle.h"
#include "coach/review.h"
#include "core/forecast.h"

/* Each is about the position after the job's moves, unless it says otherwise. */
typedef enum {
    NO_JOB,
    JOB_MOVE, /* by `level`, from `seed` */
    JOB_VALUES,
    JOB_ADVICE,
    JOB_TRIAL, /* of the last move */
    JOB_PROOF,
    JOB_BEST_LINE,
    JOB_REVIEW,     /* of all the moves but the first `level` */
    JOB_NEW_PUZZLE, /* of the grade `level`, from `seed` */
    JOB_GRADE,
    JOB_FORECAST, /* of the start */
    JOB_KINDS
} JobKind;

typedef struct {
    JobKind kind;
    Rules rules;
    History history;
    int level;
    int work; /* for any playouts, as in playouts.h */
    uint64_t seed;
    bool paired; /* a review is of the lesson */
} Job;

typedef struct {
    Job job;
    bool failed;
    Error error;
    union {
        Move move;
        struct {
            Valuation valuation;
            Ranking ranking;
        };
        Advice advice;
        Trial trial;
        Demonstration demonstration;
        History best_line; /* empty if the result is not proven */
        Review review;
        Puzzle puzzle;
        Forecast forecast;
    };
} Answer;

/* Whether its answer is a puzzle to open, and not a fact about the open game. */
static inline bool sets_puzzle(const Job *job) {
    return job->kind == JOB_NEW_PUZZLE || job->kind == JOB_GRADE;
}

/* A forecast covers any board, and a new puzzle has a board of its own. */
static inline bool needs_game_to_play(const Job *job) {
    return job->kind != JOB_FORECAST && job->kind != JOB_NEW_PUZZLE;
}

bool job_equal(const Job *one, const Job *another);

/* A job under way, with its answer so far. It starts zeroed. */
typedef struct {
    Answer answer;
    Slices slices;
} Task;

/* Abandons the job that was under way. What that has put in a Cache is still good. */
void task_begin(Task *task, const Job *job);

/* Does one slice, and returns whether the answer is now whole. */
bool task_step(Task *task, Cache *cache);

/* All the slices. */
void job_run(const Job *job, Cache *cache, Answer *answer);
