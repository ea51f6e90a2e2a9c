/* Textbook alpha-beta for the square games: it takes a win, blocks a threat, and otherwise tries
 * the squares in order. It knows no symmetry and no theory. */
#pragma once

#include "inarow/grid.h"

typedef struct {
    int8_t least;
    int8_t most;
    bool known;
} ScoreRange;

typedef struct {
    Grid grid;
    uint32_t powers[MAX_SQUARES];
    ScoreRange *table;      /* by the board as a number in base 3; may be NULL */
    int64_t positions_left; /* below zero, it has given up and its scores mean nothing */
} AlphaBeta;

/* Gives a power of 3 to each square that is open at the start, and returns how many boards they
 * can number. Leaving out the others keeps a table small. */
uint32_t number_squares(const Rules *rules, uint32_t powers[MAX_SQUARES]);

uint32_t sum_of_powers(const uint32_t *powers, Squares squares);

/* Free the table when done. */
AlphaBeta alphabeta_new(const Rules *rules, bool with_table);

/* The same score as minimax_score, if that lies from -limit to limit. Otherwise it has its sign.
 * Nobody may have won yet. */
int alphabeta_score(AlphaBeta *search, Bitboard board, int limit);
