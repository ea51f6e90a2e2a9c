/* What a saved game knows of its twin on a server. The server's state is the truth. The saved game
 * may be ahead of it by a move and a pending request, which are sent until they are answered, or by
 * what a restored server has lost, which is put back. */
#pragma once

#include "core/game.h"
#include "core/greetings.h"

enum { TOKEN_LENGTH = 32 };

/* The most that a server's revisions, take-backs and scores may reach. */
enum { MOST_COUNTED = 1000000000 };

/* Lower-case hex, or empty. */
typedef struct {
    char chars[TOKEN_LENGTH + 1];
} Token;

/* The URL of a site, up to its last "/". */
typedef struct {
    char chars[256];
} Address;

typedef enum { NO_PROPOSAL, TAKE_BACK, REMATCH } Proposal;

/* Stored by number. */
typedef enum {
    NOTHING_PENDING,
    SEND_JOIN,
    SEND_RESIGN,
    SEND_PROPOSAL,
    SEND_YES,
    SEND_NO,
    SEND_WITHDRAWAL,
    SEND_CLAIM,
    SEND_GREETING
} PendingRequest;

typedef struct {
    Token id;       /* empty if the game is not live */
    Address server; /* empty in a game from release 1.0, until a server shows that it has it */
    Token key;      /* of the person's seat, or the one that they would take it with */
    Token invite;   /* to the seat that is free */

    /* The state that was last heard. */
    int revision;
    int taken_back;
    int confirmed; /* moves that the server has */
    Token receipt; /* the server's proof of those */
    bool seated[2];
    Token players; /* stands for the keys in those seats */
    Proposal proposal;
    Side proposer;
    bool declined;  /* so it is no longer open */
    int earlier[3]; /* by Outcome: the games that this one is a rematch of */
    Token next;     /* the rematch's id */
    bool in_room;
    Greeting greeting; /* the latest */
    Side speaker;
    int spoken; /* its revision */

    PendingRequest pending;
    Proposal pending_about;
    Greeting pending_greeting;
    int pending_revision; /* what the person saw when they chose it */
} Live;

/* How the server's copy of a game stands to the kept one. */
typedef enum {
    IN_STEP,
    IN_DOUBT, /* it seems to be behind, and must be asked */
    BEHIND,   /* it is, and only the other player can mend that */
    GONE,
} SyncStatus;

/* A game's clock as the server last gave it. Zeroed, there is none. */
typedef struct {
    int64_t at;      /* when that was */
    int64_t left[2]; /* in milliseconds */
    bool runs[2];
} ClockReading;

/* With this much left, a player is warned. */
enum { LOW_TIME_MS = 30000 };

/* What is heard of one live game, and never stored. */
typedef struct {
    Token id;
    bool is_current; /* it was heard since the connection was last lost */
    bool present[2];
    SyncStatus sync;
    ClockReading clock;
    bool warned;    /* of low time */
    bool abandoned; /* by the side to move */
} Heard;

/* A stream's limit. A tab also hears of the games that other tabs follow. */
enum { MOST_FOLLOWED = 100, MOST_HEARD = 2 * MOST_FOLLOWED };

/* What the front end has heard from its server. */
typedef struct {
    Address server;
    bool lost;               /* the connection */
    Heard games[MOST_HEARD]; /* a ring */
    int added;
    Token troubled; /* the game of the latest request that failed */
    Error trouble;  /* empty once a request has gone through */
    bool will_retry;
    int troubles; /* so far, so that each is told once */
} Connection;

typedef enum {
    PRESENCE_UNKNOWN,
    FRIEND_ARRIVING, /* they have just accepted, and their stream is yet to open */
    FRIEND_HERE,
    FRIEND_AWAY,
    CONNECTION_LOST,
    GAME_GONE,
    OTHER_SERVER
} Presence;

static inline bool has_token(const Token *token) {
    return token->chars[0];
}

static inline bool same_token(const Token *one, const Token *another) {
    return same(one->chars, another->chars);
}

static inline Proposal open_proposal(const Live *live) {
    return live->declined ? NO_PROPOSAL : live->proposal;
}

static inline bool is_full(const Live *live) {
    return live->seated[0] && live->seated[1];
}

/* As when a restored server has given a seat to somebody else. */
static inline bool have_other_players(const Live *one, const Live *another) {
    return is_full(one) && is_full(another) && has_token(&one->players) &&
           has_token(&another->players) && !same_token(&one->players, &another->players);
}

/* Only then may the game's key be sent. */
static inline bool is_served_by(const Live *live, const Address *server) {
    return same(live->server.chars, server->chars);
}

/* The same, or it is not known which server has the game. */
static inline bool may_be_served_by(const Live *live, const Address *server) {
    return !live->server.chars[0] || is_served_by(live, server);
}

/* Empty unless the text is 32 hex digits. */
Token token_from(const char *text);

Address address_of(const char *url);

/* Whether the person on one side of a game is there. */
Presence presence_of(const Connection *connection, const Live *live, Side side);

SyncStatus sync_status(const Connection *connection, const Token *id);

/* Zeroed if nothing has been. */
Heard last_heard(const Connection *connection, const Token *id);

int64_t time_left(const ClockReading *clock, Side side, int64_t now);

/* Added if it is new, in place of the oldest if there is no room. */
Heard *heard_of(Connection *connection, const Token *id);

/* Nothing that was heard before a connection was lost is known to hold, but a clock runs on. */
void connection_set_lost(Connection *connection, bool lost);
