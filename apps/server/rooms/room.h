/* A room as the server holds it: its terms, its members, and who has played whom. */
#pragma once

#include "lab/swiss.h"
#include "live/game.h"

enum {
    CODE_LENGTH = 6,
    MOST_PLAYERS = MOST_ENTRANTS,
    MOST_MEMBERS = 2 * MOST_PLAYERS, /* with those who have gone */
    MOST_COMPUTERS = 8,
    MOST_ROUNDS = 30,
    MOST_FIXTURES = MOST_ROUNDS * MOST_PLAYERS,
    NO_MEMBER = 0,
};

/* Stored by number. One who has left keeps their points, and may come back. */
typedef enum { PLAYING, LEFT, REMOVED } Standing;

typedef struct {
    Digest room;
    int number; /* from 1 */
    Digest key_hash;
    ShortString name;
    ShortString level; /* its id, for a computer */
    int extra;         /* seconds on the clock */
    int standing;      /* a Standing */
    bool changed;      /* since it was loaded */
} Member;

/* One game of a round. A bye has one player, on side 0, and no game. Nor has a second game that
 * was won because the other player had gone. */
typedef struct {
    Digest room;
    int number; /* from 1 */
    int round;
    Digest game;
    int players[2]; /* by side */
    Outcome outcome;
    bool changed;
} Fixture;

typedef struct {
    Digest id;
    char code[CODE_LENGTH + 1];
    Digest host_hash;

    const Game *game;
    Text record; /* that each game begins with; owned */
    int rounds;  /* 0 if the host will decide as it goes */
    int games_a_round;
    int seconds; /* 0 for no clock */
    int increment;

    int round; /* 0 before the first */
    int locked;
    Text showing; /* the fragment of a link that the host has sent everyone to; owned */
    int shown;    /* the revision at which they did */
    int revision;
    Stamp stamp;
    bool changed;

    int member_count;
    int fixture_count;
    Member members[MOST_MEMBERS];
    Fixture fixtures[MOST_FIXTURES];
} Room;

void room_free(Room *room);

/* From a code in either case. */
Digest room_id_of(const char *code);

/* Gives the room a code at random, and the id that follows. */
void room_draw_code(Room *room);

/* Raises the revision, once for each time that it is loaded. */
void room_mark_changed(Room *room);

static inline const Member *member_numbered(const Room *room, int number) {
    return &room->members[number - 1];
}

/* The number of the member with this key, even one who has gone; or NO_MEMBER. */
int room_number_of(const Room *room, const Digest *key_hash);

/* Whether it is the key of the host, or of a player. */
bool room_admits(const Room *room, const Digest *key_hash);

/* Marks the member and the room as changed. */
Member *member_to_change(Room *room, int number);

/* Each gives a name that another member has a number, as in "Sam 2". */
bool room_add_member(Room *room, Member member, HttpError *error);
void room_rename(Room *room, int number, ShortString name);

/* For one who had left. */
bool room_readmit(Room *room, int number, HttpError *error);

/* A member's latest fixture in this round, or NULL. */
const Fixture *latest_fixture(const Room *room, int number);

typedef struct {
    int number;
    int half_points;
    int rank;       /* from 1, and shared by equals */
    int results[3]; /* wins, draws and losses */
    int byes;
} Placing;

/* Lists all who have not been removed, the best first, and returns how many there are. */
int room_standings(const Room *room, Placing scores[MOST_MEMBERS]);
