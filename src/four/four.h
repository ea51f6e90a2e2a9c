/* The parts of Four-in-a-Row's mechanics. */
#pragma once

#include "core/game.h"

enum { RED, YELLOW };

extern const Game four_in_a_row;

extern const struct Boards four_boards;
extern const struct Notation four_notation;
extern const struct Speech four_speech;
extern const struct Players four_players;
extern const struct Solver four_solver;
extern const struct Tutorial four_tutorial;

/* How many discs stand in a column, from the bottom up. That is the row where the next lands. */
static inline int height_of(const Rules *rules, const uint8_t *owner, int column) {
    int height = 0;
    while (height < rules->rows && owner[height * rules->columns + column] != NOBODY)
        height++;
    return height;
}
