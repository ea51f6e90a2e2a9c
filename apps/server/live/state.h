/* A game's state as the API shows it, and restoring a game from a state that a client kept.
 *
 * The server builds JSON with json_pack alone: core/json.h has functions with the same names as
 * Jansson's json_string and its kin, and the linker would choose those. */
#pragma once

#include <jansson.h>

#include "live/game.h"

/* What a client last knew of a game. */
typedef struct {
    int revision;
    const char *record; /* may be NULL */
    int taken_back;
    Digest receipt; /* may be empty */
} ClientState;

/* Puts back what a client knew, if its receipt is valid and its record is further on. If `side` is
 * NOBODY, the receipt must also prove that `seat` had the empty seat. */
bool restore_game(ServerGame *game, const ClientState *known, const ServerSeat *seat, Side *side,
                  HttpError *error);

/* `present` has a bit for each side. NULL if memory ran out. */
json_t *state_json(const ServerGame *game, unsigned present);

/* In place of the state of a game that does not exist. */
json_t *gone_json(const Digest *id);
