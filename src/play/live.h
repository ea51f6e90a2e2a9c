/* What a kept game knows of its twin on a server. The server's state is the truth; the kept game
 * may be ahead of it by one move and one errand, which are sent until they are answered. */
#pragma once

#include "core/game.h"

enum { TOKEN_LENGTH = 32 };

/* Lower-case hex, or empty. */
typedef struct {
    char chars[TOKEN_LENGTH + 1];
} Token;

typedef enum { NO_PROPOSAL, TAKE_BACK, REMATCH } Proposal;

typedef enum { NO_ERRAND, SEND_JOIN, SEND_RESIGN, SEND_PROPOSAL, SEND_YES, SEND_NO } Errand;

typedef struct {
    Token id;     /* empty if the game is not live */
    Token key;    /* of the person's seat, or the one that they would take it with */
    Token invite; /* to the seat that is free */
    Token next;   /* the rematch's id */

    int revision;
    int taken_back;
    int confirmed; /* moves that the server has */
    bool seated[2];
    Proposal proposal;
    Side proposer;
    bool declined;  /* so it is no longer open */
    int earlier[3]; /* by Outcome: the games that this one is a rematch of */

    Errand errand;
    Proposal errand_about;
    int errand_revision; /* what the person saw when they chose it */
} Live;

/* What is heard of one live game, and never stored. */
typedef struct {
    Token id;
    bool present[2];
    bool gone; /* the server has no such game */
} Presence;

enum { MOST_FOLLOWED = 100 };

/* What the front end has heard from the server. */
typedef struct {
    bool lost; /* the connection */
    Presence games[MOST_FOLLOWED];
    int count;
    Token troubled; /* the game of the latest request that failed */
    Error trouble;
    bool will_retry;
    int troubles; /* so far, so that each is told once */
} Connection;

typedef enum {
    COMPANY_UNKNOWN,
    FRIEND_ARRIVING, /* they have just accepted, and their stream is yet to open */
    FRIEND_HERE,
    FRIEND_AWAY,
    CONNECTION_LOST,
    GAME_GONE
} Company;

static inline bool has_token(const Token *token) {
    return token->chars[0];
}

static inline bool same_token(const Token *one, const Token *another) {
    return same(one->chars, another->chars);
}

static inline Proposal open_proposal(const Live *live) {
    return live->declined ? NO_PROPOSAL : live->proposal;
}

bool live_equal(const Live *one, const Live *another);

/* Whether the person on one side of a game is there. */
Company company_of(const Connection *connection, const Token *id, Side side);

/* Added if it is new, in place of another if there is no room. */
Presence *presence_of(Connection *connection, const Token *id);
