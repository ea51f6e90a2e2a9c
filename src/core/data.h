/* A game's data, such as an opening book: the file that its Game names. cmake/data.cmake links it
 * into the native library. The page fetches it when a job first asks (apps/wasm/data.c). */
#pragma once

#include "core/game.h"

/* They last for ever, and are aligned as malloc aligns. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} Bytes;

/* Only a job may ask, and only if it will use the data. Pass a failure on: the page then fetches
 * the file and starts the job again, or says that it cannot. The game checks what it is given. */
bool game_data(const Game *game, Bytes *data, Error *error);
