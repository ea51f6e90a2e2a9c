/* Computer players, for any game. Positions must be ongoing. */
#pragma once

#include "core/game.h"

typedef struct {
    const char *id;
    const char *title;
    const char *rule;
} Level;

typedef struct Players {
    const Level *levels;
    int level_count;
    int usual_level;
    int shallow_level; /* a fair rule of thumb, which hard puzzles defeat */
    int best_level;    /* in a solved game, it never lets a win or a draw go */
    /* Fills in the legal moves. A level plays each with a chance in proportion to its weight. */
    bool (*weigh_moves)(const Rules *, const Position *, int level, Cache *, uint32_t *weights,
                        Error *);
} Players;

static inline const Players *players_of(const Rules *rules) {
    return rules->game->mechanics->players;
}

/* `extra`, if not NULL, is one more name to list in the error. */
bool read_level(const Game *game, const char *simplified, const char *extra, int *level,
                Error *error);

/* A level's weight for every place; 0 for those that it never plays. */
bool weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                 uint32_t weights[MAX_PLACES], Error *error);

/* Draws a level's move. It depends on `seed` and the position alone, not on earlier calls. */
bool choose_move(const Rules *rules, const Position *position, int level, uint64_t seed,
                 Cache *cache, Move *move, Error *error);
