/* A room's screen, as JSON. */
#pragma once

#include "store/room.h"

/* `today` is as in Host. */
void write_room(const RoomState *room, const char *today, Text *json);

/* The picture of one of its games, from that game's state, and who is awaited there. */
bool write_room_board(ArgumentList state, Text *json, Error *error);
