/* Proves wins by threats. The attacker is held to fours and open threes, but every defence is
 * tried, so a win that it finds is certain. Its distance is an upper bound. */
#pragma once

#include "core/evaluation.h"
#include "gomoku/board.h"

/* It finds every win by so many fours, unless those nodes run out. In games that is rare
 * (docs/figures.md), but a setup could need any number. */
enum { LONGEST_CHAIN = 10, NODES_FOR_FOURS = 2000000 };

/* Of a position with the attacker to move. */
typedef struct {
    uint64_t key;
    uint8_t plies;  /* in which it wins */
    uint8_t effort; /* at which it did not: 1 + the fours tried, or more for threes as well */
} Finding;

/* Failures are many and proofs are dear, so neither displaces the other. */
typedef struct {
    Finding proof;
    Finding failure;
} Findings;

typedef struct {
    Board *board;
    Findings *table; /* zeroed at first, and kept only while the rules stay the same */
    uint32_t table_size;
    uint64_t nodes_left;
    unsigned skipped; /* threats that the attacker does not try */
    uint16_t killers[MOST_PLIES + 1];
} ThreatSearch;

/* These return the plies to the win, or 0 if none was found. */

/* The quickest for the side to move by up to `most` fours. */
int quickest_by_fours(ThreatSearch *search, int most);

/* The same, beginning with this move, whose line is then written out up to the last four. */
int chain_from(ThreatSearch *search, Cell first, uint16_t line[2 * LONGEST_CHAIN]);

/* For the side to move, by `depth` fours or threes and then fours alone. */
int prove_attack(ThreatSearch *search, int depth);

/* Proves what it can of each move in the loaded position. Besides threats, it tries to prove a win
 * for those whose `chance` is all but certain. Wins by fours do not count against the limits. */
void prove_each_move(ThreatSearch *search, Limits limits, Evaluation *evaluations);
