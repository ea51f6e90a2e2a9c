/* A game as the API shows it to anybody who has its id.
 *
 * The server builds JSON with json_pack alone: core/json.h has functions with the same names as
 * Jansson's json_string and its kin, and the linker would choose those. */
#pragma once

#include <jansson.h>

#include "live/hosted.h"

/* `present` has a bit for each side. NULL if memory ran out. */
json_t *state_json(const Hosted *game, unsigned present);

/* In place of the state of a game that does not exist. */
json_t *gone_json(const Digest *id);
