/* Rooms in the database. */
#pragma once

#include "live/database.h"
#include "rooms/room.h"

/* STATUS_NOT_FOUND if there is none. After a failure the room is NULL. */
bool room_load(Database *database, const Digest *id, Room **room, HttpError *error);

/* Saves only what has changed. */
bool room_save(Database *database, Room *room, HttpError *error);
