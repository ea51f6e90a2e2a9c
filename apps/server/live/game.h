/* A live game as the server holds it, and the rules for changing it.
 *
 * A change raises the revision. A retry of a request succeeds and changes nothing. After a failure
 * the game must not be saved. */
#pragma once

#include "core/greetings.h"
#include "live/clock.h"
#include "live/digest.h"
#include "live/expiry.h"
#include "live/http_error.h"
#include "record/record.h"

/* For a number that a request left out. */
enum { NOT_GIVEN = -1 };

enum { MOST_KEY_LENGTH = 512, ABSENT_DAYS = 3 };

#define GAME_OVER "The game is over."
#define NO_SEAT "That key has no seat in this game."

/* These numbers are stored in the database. */
typedef enum { NO_OFFER, TAKE_BACK_OFFER, REMATCH_OFFER } OfferKind;

typedef struct {
    Digest key_hash; /* empty while the seat is free */
    ShortString name;
    ShortString level;        /* its id, if a computer plays here */
    ShortString last_request; /* its latest offer or answer, to recognise a retry */
} ServerSeat;

typedef struct {
    Digest id;
    Digest origin; /* of the request that made it, to recognise a retry */
    Digest invite_hash;
    Digest next; /* the rematch's id */
    Digest room; /* the id of the one that it is played in */
    ServerSeat seats[2];

    Text record; /* owned */
    /* These five follow from the record, so that nothing needs a replay. */
    const Game *game;
    History history; /* its moves alone; empty in a row from an older release */
    int ply;
    Side to_move;
    Outcome outcome;

    int revision;
    int last_change; /* the revision of the latest change to the record or the offer */
    int taken_back;
    int offer; /* an OfferKind */
    Side asker;
    int declined;   /* the offer was declined, and so is no longer open */
    int earlier[3]; /* by Outcome: the results of the earlier games in this run of rematches */

    int greeting; /* the latest Greeting */
    Side speaker;
    int spoken; /* its revision */

    Clock clock;
    int64_t due; /* by awake_ms: when the mover's time runs out, or the computer moves; or 0 */

    Stamp stamp;
    int64_t idle_seconds; /* when it was loaded */
} ServerGame;

void game_free(ServerGame *game);

const char *game_side_id(const ServerGame *game, Side side);

/* The seat that a key holds, or NOBODY. */
Side game_seat_of(const ServerGame *game, const Digest *key_hash);

/* NOBODY if both are taken. */
Side game_empty_seat(const ServerGame *game);

static inline bool is_computer(const ServerSeat *seat) {
    return seat->level.chars[0];
}

/* These read a client's record, and the stored one with or without checking its moves. They drop
 * any notes and names, so the record needs no freeing. */
bool read_sent_record(const char *text, Record *record, HttpError *error);
bool game_replay_record(const ServerGame *game, Record *record, HttpError *error);
bool game_read_record(const ServerGame *game, Record *record, HttpError *error);

/* A side's time left, in milliseconds. */
int64_t game_time_left(const ServerGame *game, Side side);
bool is_clock_running(const ServerGame *game);
bool is_out_of_time(const ServerGame *game);

/* Whether the side to move has no clock to answer to, and has not moved for days. */
bool is_abandoned(const ServerGame *game);

/* Raises the revision and ends any offer. Offers and answers that name an earlier revision are then
 * refused. */
void game_mark_changed(ServerGame *game);

/* Gives the game another record, which ends any offer. */
bool game_set_record(ServerGame *game, const Record *record, HttpError *error);

/* Starts a game that has only its clock and any seats, from a record as it was sent. A NULL
 * `side_name` is the side to move. */
bool game_start(ServerGame *game, const char *text, const char *side_name, Side *side,
                HttpError *error);

bool game_join(ServerGame *game, const char *invite, const ServerSeat *seat, Side *side,
               HttpError *error);

typedef struct {
    const char *move;
    int ply;
    int taken_back; /* may be NOT_GIVEN */
} SentMove;

bool game_move(ServerGame *game, Side side, const SentMove *sent, HttpError *error);

/* The side loses: by resigning, with NO_FORFEIT. */
bool game_concede(ServerGame *game, Side side, Forfeit forfeit, HttpError *error);

/* The side wins, if the other has abandoned the game. */
bool game_claim(ServerGame *game, Side side, HttpError *error);

void game_greet(ServerGame *game, Side side, Greeting greeting);
