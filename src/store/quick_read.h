/* Reads stored games by the thousand. The reader of records allows for all that people type, which
 * makes it twenty times slower than one that expects exactly what saved_game_write gives. */
#pragma once

#include "play/saved_game.h"

/* Most games share a few boards, whose headers then need reading only once. Starts zeroed. */
typedef struct {
    struct {
        char headers[200];
        Record record; /* with no moves or notes */
    } boards[16];
    int added; /* a ring */
} BoardCache;

/* Gives just what saved_game_read does. */
bool saved_game_read_quickly(const char *text, BoardCache *cache, SavedGame *game, Error *error);
