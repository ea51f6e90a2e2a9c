/* What a game can prove or estimate of a position. Its functions are given only ongoing ones. */
#pragma once

#include "core/evaluation.h"

/* Why `side` wins although the other is to move: two trees of open places, numbered 1 and 2. */
typedef struct {
    Side side;
    uint8_t tree[MAX_PLACES]; /* 0 for a place in neither */
    /* The winner cuts, and has no grid of its own. So these are two forests of the loser's, and
     * neither joins its goals, even with the open places that are in neither. */
    bool forests;
} Proof;

typedef struct {
    /* False if the side that is not to move is not winning. */
    bool (*prove)(const Rules *, const Position *, Proof *);
    const char *examples[2]; /* the options of boards that are small enough to start with */
    const char *forest_example;
} Prover;

typedef enum {
    STAGE_PAIRS,  /* each partner is named */
    STAGE_SHAPES, /* the rule for each is given */
    STAGE_BARE,   /* the pairs are not drawn */
    STAGE_WHY,    /* the learner plays against the pairing */
    STAGE_TEST,   /* a free game against the best level */
    LESSON_STAGES
} LessonStage;

/* A pairing strategy with which side 0 wins from the first move. */
typedef struct {
    Move opening;
    Move (*partner)(const Rules *, Move); /* NO_MOVE for the opening */
    /* How to get from a place to its partner, without naming that. */
    void (*say_rule)(const Rules *, Move blocked, Text *);
    /* The ends of the line that the rules speak of, in side 0's grid. */
    void (*diagonal)(const Rules *, Point ends[2]);
    const char *stage_options[LESSON_STAGES]; /* the board for each */
    const char *ideas[LESSON_STAGES];         /* what each begins with */
    const char *captions[LESSON_STAGES];      /* the same for the eye */
    const char *morals[LESSON_STAGES];        /* what each ends with */
} Pairing;

/* The chances of the side to move. The rest is the chance of a draw. */
typedef struct {
    double win;
    double loss;
} Odds;

/* The exact odds when one level plays both sides. */
typedef struct {
    /* Memory for the odds of one level, from starts with up to `open` open places. Threads may
     * share it. The caller frees it; NULL if memory ran out. */
    void *(*new_table)(int open);
    bool (*odds)(void *table, const Rules *, const Position *, int level, Cache *, Odds *, Error *);
} SelfPlay;

/* A search that reaches its Limits answers with what it has. Bounds must be proven: whatever rests
 * on pruning or on a guess is a chance. */
typedef struct Solver {
    /* How good each legal move is. They start zeroed, and one that is left so is unknown. */
    bool (*value_moves)(const Rules *, const Position *, Limits, Cache *, Evaluation *, Error *);
    /* The best move and how good it is, which one search can tell sooner than every move's
     * value. May be NULL if the best level has no limits, since its move will do, or if the game
     * has `coaching`, which chooses from every move's value. */
    bool (*best_move)(const Rules *, const Position *, Limits, Cache *, Move *, Evaluation *,
                      Error *);
    /* For each of the coach's searches. A job cannot be cancelled during one, so aim at under a
     * second. Without a limit, every value must be proven. */
    Limits limits;
    bool starts_afresh; /* each search forgets the last, so small ones first would be wasted */
    /* Whether every win, draw and loss on a board is proven in spite of the limits, which then go
     * only on distances. May be NULL. */
    bool (*is_solved)(const Rules *);

    const char *method; /* how it works, for the help page: paragraphs, a line each */

    const char *puzzle_options[3]; /* the board for each grade, such as "size 4"; may be NULL */
    bool simple_tactics;           /* a lone good move is rarely deep, so the grades start lower */

    /* Extras, each of which may be NULL. */
    const Prover *prover;
    const Pairing *pairing;
    const SelfPlay *self_play;
    const struct Coaching *coaching; /* coaching.h */
} Solver;

static inline const Solver *solver_of(const Rules *rules) {
    return rules->game->mechanics->solver;
}

/* Whether every value on this board is proven. */
static inline bool is_exact(const Rules *rules) {
    const Solver *solver = solver_of(rules);
    return solver->limits.nodes == 0 || (solver->is_solved && solver->is_solved(rules));
}

/* What is known of a position and of each of its legal moves. */
typedef struct {
    Evaluation position;
    Move top;       /* the move that is sure of most, and of those, that expects most */
    int best_count; /* how many moves keep the position's value; 0 if that is not proven */
    Evaluation of[MAX_PLACES];
} Valuation;

/* These accept a finished position too. The second uses the game's own limits, and the third spends
 * none of them on distances alone. */
bool value_within(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                  Valuation *valuation, Error *error);
bool value_position(const Rules *rules, const Position *position, Cache *cache,
                    Valuation *valuation, Error *error);
bool value_result(const Rules *rules, const Position *position, Cache *cache, Valuation *valuation,
                  Error *error);

/* Adds what a deeper search has found of one move. */
void revalue_move(const Rules *rules, const Position *position, Move move, Evaluation evaluation,
                  Valuation *valuation);

/* `evaluation` may be NULL. */
bool find_best_move(const Rules *rules, const Position *position, Cache *cache, Move *move,
                    Evaluation *evaluation, Error *error);
