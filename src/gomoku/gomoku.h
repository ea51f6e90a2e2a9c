/* The parts of Gomoku's mechanics, and Master for a program that has a clock to keep to. */
#pragma once

#include "core/game.h"

enum { BLACK, WHITE };

enum { SMALLEST_SIZE = 5, LARGEST_SIZE = 20, SHORTEST_LINE = 4 };

extern const Game gomoku;

extern const struct Boards gomoku_boards;
extern const struct Speech gomoku_speech;
extern const struct Players gomoku_players;
extern const struct Solver gomoku_solver;
extern const struct Tutorial gomoku_tutorial;

/* Ends a search that is timed. `is_late` is asked every thousand nodes or so. */
typedef struct {
    bool (*is_late)(void *context);
    void *context;
} Timer;

/* The position must be ongoing. The cache may be kept from move to move. */
bool timed_move(const Rules *rules, const Position *position, Timer timer, Cache *cache, Move *move,
                Error *error);
