/* A room as the API shows it. Each is NULL if memory ran out. */
#pragma once

#include <jansson.h>

#include "rooms/room.h"

/* What all its members see. */
json_t *room_json(const Room *room);

/* With what is particular to one key. */
json_t *room_json_for(const Room *room, const Digest *key_hash);
