/* A game as the server holds it, and the rules for changing it.
 *
 * A change raises the revision. A request that has already been carried out succeeds and changes
 * nothing. After a denial the game must not be stored. */
#pragma once

#include "live/digest.h"
#include "live/http_error.h"
#include "record/record.h"

/* For a number that a request left out. */
enum { NOT_GIVEN = -1 };

enum { MOST_KEY_LENGTH = 512 };

#define NO_SEAT "That key has no seat in this game."

/* Stored by number. */
typedef enum { NO_OFFER, TAKE_BACK_OFFER, REMATCH_OFFER } OfferKind;

typedef struct {
    Digest key_hash; /* empty while the seat is free */
    ShortString name;
    ShortString last_request; /* its latest offer or answer, to know that one again */
} HostedSeat;

typedef struct {
    Digest id;
    Digest origin; /* of the request that made it, to know that one again */
    Digest invite_hash;
    Digest next; /* the rematch's id */
    HostedSeat seats[2];

    Text record; /* owned */
    /* These four follow from the record, so that showing a game needs no replay. */
    const Game *game;
    int ply;
    Side to_move;
    Outcome outcome;

    int revision;
    int turned; /* the revision of the latest change to the record or the offer */
    int taken_back;
    int offer; /* an OfferKind */
    Side asker;
    int declined;   /* so the offer is no longer open */
    int earlier[3]; /* by Outcome: the games that this one is a rematch of */
} Hosted;

void hosted_free(Hosted *game);

const char *hosted_side_id(const Hosted *game, Side side);

/* The seat that a key holds, or NOBODY. */
Side hosted_seat_of(const Hosted *game, const Digest *key_hash);

/* NOBODY if both are taken. */
Side hosted_free_seat(const Hosted *game);

/* A record from outside, without its notes and names. It needs no freeing. */
bool read_sent_record(const char *text, Record *record, HttpError *http_error);

/* On failure the record needs no freeing. */
bool hosted_read_record(const Hosted *game, Record *record, HttpError *http_error);

/* Raises the revision, ends any offer, and makes requests about the earlier game too late. */
void hosted_turn(Hosted *game);

/* Gives the game another record, which ends any offer. */
bool hosted_set_record(Hosted *game, const Record *record, HttpError *http_error);

/* Starts a zeroed game from a record as it was sent. A NULL `side_name` is the side to move. */
bool hosted_start(Hosted *game, const char *text, const char *side_name, Side *side,
                  HttpError *http_error);

bool hosted_join(Hosted *game, const char *invite, const HostedSeat *seat, Side *side,
                 HttpError *http_error);

typedef struct {
    const char *move;
    int ply;
    int taken_back; /* may be NOT_GIVEN */
} SentMove;

bool hosted_move(Hosted *game, Side side, const SentMove *sent, HttpError *http_error);
bool hosted_resign(Hosted *game, Side side, HttpError *http_error);
