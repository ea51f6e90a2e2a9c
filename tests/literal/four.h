/* Four-in-a-Row as its rules are worded, solved by minimax. It shares nothing with src/four. */
#pragma once

#include <stdbool.h>

typedef struct {
    int columns;
    int rows;
    int to_move;
    int empty;
    int height[12];
    int owner[12][15]; /* below each column's height */
} LiteralRack;

/* Drops the mover's disc, and returns whether that makes four. */
bool literal_drop(LiteralRack *rack, int column);
void literal_lift(LiteralRack *rack, int column);

/* For the side to move: 0 for a draw, and 1 more than the discs that the winner has left. */
int literal_score(LiteralRack *rack);
