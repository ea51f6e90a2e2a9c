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
    int plies_sent;
} MatchPlayer;

/* Reads a level's name or "gtp:COMMAND". */
bool read_match_player(const Game *game, const char *name, MatchPlayer *player, Error *error);

/* Whether the player can be given this start. GTP has no setup command, so an engine gets one as
 * alternating moves. */
bool check_player_setup(const MatchPlayer *player, const Rules *rules, Side first, Error *error);

/* Gives a legal move, or NO_MOVE if an engine resigns. Clear `in_game` between games. */
bool choose_player_move(MatchPlayer *player, const Rules *rules, const Position *position,
                        const History *history, uint64_t seed, Cache *cache, Move *move,
                        Error *error);
