/* A proof on show, which the learner can test: the loser cuts a tree, the winner mends it from the
 * other, and the two smaller trees prove the rest. It is played on a copy of the position. */
#pragma once

#include "core/solver.h"

/* A proof has those of these steps that are true of its game and position. */
typedef enum {
    STEP_CLAIM,    /* who wins, and by which first move */
    STEP_NO_DRAWS, /* a full board has one winner */
    STEP_STRATEGY, /* suppose that the second player had one */
    STEP_STEALING, /* then the first could steal it */
    STEP_GOALS,    /* a goal edge counts as one point */
    STEP_JOINED,   /* so do points that are joined already */
    STEP_GRANT,    /* the places that a proof by forests gives away */
    STEP_TREE,
    STEP_TWO_TREES,
    STEP_TEST, /* the learner cuts and mends */
    NO_STEP
} ProofStep;

typedef struct {
    Move first_move;        /* the winner's, if it was to move; or NO_MOVE */
    Position position;      /* after that move, and the cuts and mends so far */
    Proof proof;            /* with no trees once that position has been won */
    int tree;               /* the one on show: 1 or 2 */
    Move cut;               /* the latest, which was in that tree; or NO_MOVE */
    Move mend;              /* NO_MOVE until it is made, or if the cut needs none */
    bool mends[MAX_PLACES]; /* the places that would do, while the cut awaits one */
    bool awaits_mend;
    bool opens_way; /* in a proof by forests: the other one now joins the goals, and has no ring */
    bool tested;    /* a cut has been made */
    /* Points of the connecting side's grid, row by row: those that a step speaks of, or the smaller
     * of the parts that the cut left. */
    bool ringed[MOST_DOTS_OF_A_SIDE];
    int loose_count; /* in that part */
    ProofStep step;
    bool holds[NO_STEP];
} Demonstration;

/* The side whose points the trees or forests join. */
static inline Side connecting_side(const Demonstration *shown) {
    return shown->proof.forests ? other_side(shown->proof.side) : shown->proof.side;
}

/* A proof by forests lets the loser have the open places that are in neither. */
static inline bool is_granted(const Demonstration *shown, Move place) {
    return shown->proof.forests && shown->position.outcome == ONGOING &&
           shown->position.owner[place] == NOBODY && !shown->proof.tree[place];
}

/* For an ongoing position of a game that has a Prover. */
bool demonstrate(const Rules *rules, const Position *position, Cache *cache, Demonstration *shown,
                 Error *error);

int count_in_tree(const Rules *rules, const Demonstration *shown, int tree);

/* Takes back a cut that awaits its mend, and stops showing any other. */
void forget_cut(Demonstration *shown);

/* A place to cut: in the tree on show, if that has one. The position must be ongoing. */
Move example_cut(const Rules *rules, const Demonstration *shown);

/* `cut` must be in a tree, and no other cut may await its mend. */
void demonstrate_cut(const Rules *rules, Demonstration *shown, Move cut);

/* `mend` must be one of `mends`, or NO_MOVE for the first of them. */
void demonstrate_mend(const Rules *rules, Demonstration *shown, Move mend);

/* Which of the prover's examples these rules are, or -1. */
int example_on_board(const Rules *rules);

/* proof_steps.c */

/* The step after or before the one on show, of those that hold for this proof; or NO_STEP. */
ProofStep next_proof_step(const Demonstration *shown, int direction);

/* How many of its steps there are, up to and including `last`. */
int count_proof_steps(const Demonstration *shown, ProofStep last);

/* Turns a proof that has just been found into one of its steps. */
void picture_proof_step(const Rules *rules, Demonstration *shown, ProofStep step);
