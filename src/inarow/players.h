/* The computer levels of the square games. */
#pragma once

#include "core/player.h"
#include "core/solver.h"
#include "inarow/search.h"

enum { INAROW_EASY, INAROW_MEDIUM, INAROW_AGGRESSIVE, INAROW_HARD, INAROW_LEVEL_COUNT };

extern const Level inarow_levels[INAROW_LEVEL_COUNT];

/* A level plays each square with the chance weight / total. */
typedef struct {
    uint32_t weight[MAX_SQUARES];
    uint32_t total;
} Choice;

/* The one statement of each level's rule: play, traps and the survey all use it. */
Choice level_choice(Search *search, Bitboard board, int level);

bool inarow_weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                        uint32_t *weights, Error *error);

bool inarow_value_moves(const Rules *rules, const Position *position, Limits limits, Cache *cache,
                        Evaluation *values, Error *error);
