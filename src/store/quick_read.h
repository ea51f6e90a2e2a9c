/* Reads stored games by the thousand. The reader of records allows for all that people type, which
 * makes it twenty times slower than one that expects exactly what kept_write gives. */
#pragma once

#include "play/kept.h"

/* Most games share a few boards, whose headers then need reading only once. Starts zeroed. */
typedef struct {
    struct {
        char headers[200];
        Record record; /* with no moves or notes */
    } boards[16];
    int added; /* a ring */
} BoardCache;

/* Gives just what kept_read does. */
bool kept_read_quickly(const char *text, BoardCache *cache, Kept *game, Error *error);
