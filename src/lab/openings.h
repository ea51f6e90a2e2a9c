/* Seeded openings, so that two deterministic players do not repeat one game. */
#pragma once

#include "core/game.h"
#include "core/random.h"

enum { MOST_OPENINGS = 500, LONGEST_OPENING = 8 };

typedef struct {
    uint64_t key; /* of the position that it leads to */
    int count;
    uint16_t moves[LONGEST_OPENING];
} Opening;

/* Set the first three, and zero the rest. */
typedef struct {
    const Rules *rules;
    History start; /* which every opening follows; it must be unfinished */
    Random random;
    int stage;   /* of the search, which goes on to longer openings as the shorter run out */
    bool uneven; /* no even position was found */
    int count;
    Opening found[MOST_OPENINGS];
} Openings;

/* Adds random moves that lead to a new and even position, unless no more can be found. A board with
 * no even position gets those in which neither side is about to win. Call it at most MOST_OPENINGS
 * times. */
bool openings_grow(Openings *openings, Cache *cache, Error *error);

/* The start and then opening number `index`, going round again after the last. Only the start, if
 * none was found. */
History opening_at(const Openings *openings, uint64_t index);
