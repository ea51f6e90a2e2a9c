/* What the files of Crossways share. */
#pragma once

#include "core/player.h"
#include "core/solver.h"
#include "crossways/board.h"
#include "network/network.h"

/* solver.c */

/* One side's view of a position. Each of its goal edges is a terminal. */
void network_build(const Rules *rules, const Position *position, Side side, Network *network);

/* The fewest open lines that would complete a side's chain. */
int lines_needed(const Rules *rules, const Position *position, Side side);

/* For every crossing at once: what `side` would need after drawing it. */
void needed_after_drawing(const Rules *rules, const Position *position, Side side, int *needed);

/* For every crossing at once: what `side` would need after being blocked there. */
void needed_after_losing(const Rules *rules, const Position *position, Side side, int *needed);

/* As Referee's find_threats and find_route. A route runs from the side's first edge. */
int find_finishing_lines(const Rules *rules, const Position *position, Side side, Move *lines);
int find_shortest_route(const Rules *rules, const Position *position, Side side, Move *lines);

/* These two take an ongoing position. */
Standing standing_of(const Rules *rules, const Position *position, Side side);

/* Sets `wins` for every crossing: whether the side to move wins by drawing it. Returns whether
 * any does. */
bool find_winning_moves(const Rules *rules, const Position *position, bool *wins);

/* players.c */

enum {
    CROSSWAYS_EASY,
    CROSSWAYS_MEDIUM,
    CROSSWAYS_HARD,
    CROSSWAYS_EXPERT,
    CROSSWAYS_PERFECT,
    CROSSWAYS_NAMED_COUNT
};

/* Gives a weight of 1 to each move that a named level may play, and 0 to the rest. If `seen` is
 * not NULL, the level chooses among those crossings alone, of which one must be open. */
bool mark_best_moves(const Rules *rules, const Position *position, int level, const bool *seen,
                     Cache *cache, uint32_t *weights, Error *error);

bool crossways_value_moves(const Rules *rules, const Position *position, Limits limits,
                           Cache *cache, Evaluation *values, Error *error);

/* ladder.c */

enum { CROSSWAYS_CRAB = CROSSWAYS_NAMED_COUNT + 4, CROSSWAYS_LEVEL_COUNT = 15 };

extern const Level crossways_levels[CROSSWAYS_LEVEL_COUNT];
extern const uint8_t crossways_ladder[CROSSWAYS_LEVEL_COUNT];

bool crossways_weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                           uint32_t *weights, Error *error);

/* The parts of the game interface. */
extern const struct Boards crossways_boards;
extern const struct Speech crossways_speech;
extern const struct Tutorial crossways_tutorial;
extern const Prover crossways_prover;
extern const Pairing crossways_pairing;
