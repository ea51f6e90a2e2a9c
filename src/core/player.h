/* Computer players and exact values, for any game. Positions must be ongoing. */
#pragma once

#include "core/game.h"

/* `extra`, if not NULL, is one more name to list in the error. */
bool read_level(const Game *game, const char *simplified, const char *extra, int *level,
                Error *error);

/* A level's weight for every place; 0 for those that it never plays. */
bool weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                 uint32_t weights[MAX_PLACES], Error *error);

/* Draws a level's move. It depends on `seed` and the position alone, not on earlier calls. */
bool choose_move(const Rules *rules, const Position *position, int level, uint64_t seed,
                 Cache *cache, Move *move, Error *error);

/* The exact value of each legal move, indexed by place, and of the position. */
typedef struct {
    Value value;
    int best_count; /* how many moves keep that value */
    Verdict of[MAX_PLACES];
} Valuation;

bool value_position(const Rules *rules, const Position *position, Cache *cache,
                    Valuation *valuation, Error *error);
