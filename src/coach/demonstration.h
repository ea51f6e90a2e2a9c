/* A proof on show: the winner's first move if it is to move, its two trees, and one cut. */
#pragma once

#include "core/solver.h"

typedef struct {
    Move first_move;   /* or NO_MOVE */
    Position position; /* after that move */
    Proof proof;       /* with no trees if that move ends the game */
    Move cut;          /* NO_MOVE if there are no trees */
    Move mend;
} Demonstration;

/* For an ongoing position of a game that has a Prover. */
bool demonstrate(const Rules *rules, const Position *position, Cache *cache, Demonstration *shown,
                 Error *error);

/* `cut` must be in a tree. */
void demonstrate_cut(const Rules *rules, Demonstration *shown, Move cut);
void demonstrate_next_cut(const Rules *rules, Demonstration *shown);
