/* Wins by fours, found with no Cache and little work, for the coach's reasons and puzzles. */
#pragma once

#include "gomoku/prover.h"

typedef struct {
    int moves;  /* the winner's, with the five; 0 if there is no win */
    int length; /* of the line, which ends with the last four */
    Move line[2 * LONGEST_CHAIN];
} Chain;

/* The quickest for the side to move that begins with `first`, or with NO_MOVE, anywhere. */
Chain find_chain(const Rules *rules, const Position *position, Move first);

/* Whether every other move is proven to lose. */
bool all_else_loses(const Rules *rules, const Position *position, Move move);
