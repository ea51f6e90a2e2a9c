/* A player in a match: one of our levels, or an outside engine that is refereed. */
#pragma once

#include "child.h"
#include "core/game.h"

typedef struct {
    const char *command; /* of an outside engine; otherwise NULL */
    int level;
    int timeout_seconds;
    Child child;
    bool in_game; /* the engine has been set up for the current game */
    int plies_told;
} Contestant;

/* Reads a level's name or "gtp:COMMAND". */
bool contestant_read(const Game *game, const char *name, Contestant *contestant, Error *error);

/* Whether it can be told a start. GTP has no setup, so an engine gets one as alternating moves. */
bool contestant_check(const Contestant *contestant, const Rules *rules, Side first, Error *error);

/* Gives a legal move, or NO_MOVE if an engine resigns. Clear `in_game` between games. */
bool contestant_move(Contestant *contestant, const Rules *rules, const Position *position,
                     const History *history, uint64_t seed, Cache *cache, Move *move, Error *error);
