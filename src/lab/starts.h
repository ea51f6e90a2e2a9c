/* Head starts, ranked by how even they make a level against itself. */
#pragma once

#include "lab/match.h"

typedef struct {
    /* Of the side that moves second, and then of the starter. NO_MOVE stands for none. */
    Move places[2];
    uint64_t first_wins;
    uint64_t games;
} HeadStart;

/* What every start is played with. */
typedef struct {
    Rules rules;
    Side first;
    int level;
    uint64_t seed;
} Trial;

Rules trial_rules(const Trial *trial, const HeadStart *start);

/* Plays game number `index` into a tally. It is the game that a match from that start plays. */
bool trial_play(const Trial *trial, const HeadStart *start, uint64_t index, Cache *cache,
                Tally *tally, Error *error);

/* The most even first. Each must have had the same number of games. */
void rank_head_starts(HeadStart *starts, int count);
