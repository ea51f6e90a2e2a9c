/* A room as its server last described it. docs/live-api.md has the fields. Nothing of it is stored.
 */
#pragma once

#include "core/arguments.h"
#include "play/live.h"
#include "record/record.h"

enum { MOST_LISTED_PLAYERS = 400, MOST_LISTED_PAIRINGS = 200 };

typedef struct {
    int number;
    ShortString name;
    int half_points;
    int rank;
    int extra;
    bool is_computer;
    bool left;
} RoomPlayer;

typedef struct {
    Token id;
    int players[2]; /* their numbers, by side */
    bool over;
    int winner; /* a number, or 0 */
} RoomPairing;

typedef struct {
    Record record; /* it has nothing to free */
    int revision;
    int round;
    int rounds; /* 0 if they are not set */
    int games_a_round;
    int seconds;
    int increment;
    int sitting_out;
    bool locked;
    int player_count;
    int pairing_count;
    RoomPlayer players[MOST_LISTED_PLAYERS];
    RoomPairing pairings[MOST_LISTED_PAIRINGS];

    /* These two the page adds. */
    int you; /* the person's number, or 0 */
    bool is_host;
} RoomState;

bool read_room(ArgumentList message, RoomState *room, Error *error);

/* Empty for one who has been removed. */
const char *name_in_room(const RoomState *room, int number);

/* A player's latest game of this round, or NULL. */
const RoomPairing *latest_pairing(const RoomState *room, int number);

int count_present(const RoomState *room);
int count_unfinished(const RoomState *room);

static inline bool is_last_round(const RoomState *room) {
    return room->rounds && room->round >= room->rounds;
}
