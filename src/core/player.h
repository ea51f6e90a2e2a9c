/* Computer players, for any game. Positions must be ongoing. */
#pragma once

#include "core/game.h"

typedef struct {
    const char *id;
    const char *title;
    const char *rule; /* how it plays, in a plain sentence or two */
    /* A colour, and then parts from web/src/screens/portrait.ts, the hindmost first. */
    const char *portrait;
} Level;

enum { MOST_STEPS = 15 };

typedef struct Players {
    const Level *levels; /* the named levels, weakest first, and then the steps between them */
    int level_count;
    int named_count;
    const uint8_t *ladder; /* levels from weakest to strongest; NULL if the game has no ladder */
    int step_count;
    /* By level, for those that search and may have to stop; NULL if none does. Such a level starts
     * from an empty Cache, so that earlier work cannot change its move. */
    const Limits *limits;
    int usual_level;
    int blocking_level; /* the weakest that stops a straight run in three games of four */
    int shallow_level;  /* a quick rule of thumb with no limits, which hard puzzles defeat */
    int best_level;     /* on a board that is_exact, it never lets a win or a draw go */
    bool drawless;      /* no game ends in a draw */
    const char *summit; /* a sentence on whether that level can be beaten on the usual board */
    /* Fills in the legal moves. A level plays each with a chance in proportion to its weight. */
    bool (*weigh_moves)(const Rules *, const Position *, int level, Cache *, uint32_t *weights,
                        Error *);
} Players;

static inline const Players *players_of(const Rules *rules) {
    return rules->game->mechanics->players;
}

static inline bool has_limits(const Players *players, int level) {
    return players->limits && players->limits[level].nodes > 0;
}

/* A level's place on the ladder, from 0, or -1 if it is on none. */
int step_of(const Players *players, int level);

/* Reads a level's id or title, or any step as "step-3", "step 3" or "step3". `extra`, if not NULL,
 * is one more name to list in the error. */
bool read_level(const Game *game, const char *simplified, const char *extra, int *level,
                Error *error);

/* A level's weight for every place; 0 for those that it never plays. */
bool weigh_moves(const Rules *rules, const Position *position, int level, Cache *cache,
                 uint32_t weights[MAX_PLACES], Error *error);

/* Draws a level's move. It depends on `seed` and the position alone, not on earlier calls. */
bool choose_move(const Rules *rules, const Position *position, int level, uint64_t seed,
                 Cache *cache, Move *move, Error *error);
