/* What can be downloaded from a room. */
#pragma once

#include "live/database.h"
#include "rooms/room.h"

/* As CSV, for a spreadsheet. */
void write_standings(const Room *room, Text *csv);

/* As a file of records. */
bool write_room_games(const Room *room, Database *database, Text *text, HttpError *error);
