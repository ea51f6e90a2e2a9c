/* A receipt shows that the server once held a record, so a player can put back the moves that a
 * restored database has lost. It is keyed by both seats' key hashes: neither player knows the
 * other's, and every backup has them. hosted.h's rules hold here. */
#pragma once

#include "live/hosted.h"

Digest receipt_of(const Hosted *game);

/* Tells one pair of players from another, and gives away nothing of their keys. */
Digest players_of_game(const Hosted *game);

/* What a client last heard of a game. */
typedef struct {
    int revision;
    const char *record; /* may be NULL */
    int taken_back;
    Digest receipt; /* may be empty */
} Heard;

/* If `side` is NOBODY, the receipt must show that the free seat was `seat`, which then takes it. */
bool restore_game(Hosted *game, const Heard *heard, const HostedSeat *seat, Side *side,
                  HttpError *http_error);
