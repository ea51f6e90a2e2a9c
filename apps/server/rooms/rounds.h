/* A room's rounds: pairing them, starting their games, and taking the results. The games are added
 * to the database, and the room is left for the caller to save. */
#pragma once

#include "live/database.h"
#include "rooms/room.h"

/* Gives how many games the next round would begin with, or says why it cannot start. */
bool check_next_round(const Room *room, int *games, HttpError *error);
bool start_round(Room *room, Database *database, HttpError *error);

/* For a finished game of the room's, any number of times. It starts a pair's second game. */
bool take_result(Room *room, const ServerGame *game, Database *database, HttpError *error);
