/* A live game as the server holds it, and the rules for changing it.
 *
 * A change raises the revision. A retry of a request succeeds and changes nothing. After a failure
 * the game must not be saved. */
#pragma once

#include "live/digest.h"
#include "live/http_error.h"
#include "record/record.h"

/* For a number that a request left out. */
enum { NOT_GIVEN = -1 };

enum { MOST_KEY_LENGTH = 512 };

#define NO_SEAT "That key has no seat in this game."

/* These numbers are stored in the database. */
typedef enum { NO_OFFER, TAKE_BACK_OFFER, REMATCH_OFFER } OfferKind;

typedef struct {
    Digest key_hash; /* empty while the seat is free */
    ShortString name;
    ShortString last_request; /* its latest offer or answer, to recognise a retry */
} ServerSeat;

typedef struct {
    Digest id;
    Digest origin; /* of the request that made it, to recognise a retry */
    Digest invite_hash;
    Digest next; /* the rematch's id */
    ServerSeat seats[2];

    Text record; /* owned */
    /* These four follow from the record, so that showing a game needs no replay. */
    const Game *game;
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
} ServerGame;

void game_free(ServerGame *game);

const char *game_side_id(const ServerGame *game, Side side);

/* The seat that a key holds, or NOBODY. */
Side game_seat_of(const ServerGame *game, const Digest *key_hash);

/* NOBODY if both are taken. */
Side game_empty_seat(const ServerGame *game);

/* These read a client's record, and the stored one. They drop any notes and names, so the record
 * needs no freeing. */
bool read_sent_record(const char *text, Record *record, HttpError *error);
bool game_read_record(const ServerGame *game, Record *record, HttpError *error);

/* Raises the revision and ends any offer. Offers and answers that name an earlier revision are then
 * refused. */
void game_mark_changed(ServerGame *game);

/* Gives the game another record, which ends any offer. */
bool game_set_record(ServerGame *game, const Record *record, HttpError *error);

/* Starts a zeroed game from a record as it was sent. A NULL `side_name` is the side to move. */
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
bool game_resign(ServerGame *game, Side side, HttpError *error);

typedef struct {
    Side side;
    OfferKind kind;
    int seen; /* the revision that the sender saw, or NOT_GIVEN */
} OfferRequest;

/* As the API writes it. */
const char *offer_id(OfferKind kind);

/* `rematch` starts zeroed, is filled in if one begins, and needs freeing. */
bool offer_make(ServerGame *game, OfferRequest request, ServerGame *rematch, HttpError *error);
bool offer_answer(ServerGame *game, OfferRequest request, bool accept, ServerGame *rematch,
                  HttpError *error);
